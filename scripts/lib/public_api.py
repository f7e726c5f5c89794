"""Prints the public items of the crates whose documentation is in the given folders."""

import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path

DECLARATION = re.compile(r'<pre class="rust item-decl"><code>(.*?)</code></pre>', re.DOTALL)
HEADER = re.compile(r'<h([34]) class="code-header">(.*?)</h\1>', re.DOTALL)
# What a type has from a slice, and what every type has.
BORROWED = re.compile(r'id="deref-methods.*?id="trait-implementations"|id="blanket-implementations".*', re.DOTALL)
# These follow from the others, or come with the toolchain.
IMPLIED = re.compile(r"\b(Freeze|StructuralPartialEq|UnsafeUnpin|Unpin|RefUnwindSafe) for |!")


def plain(markup: str) -> str:
    text = html.unescape(re.sub(r"<summary.*?</summary>|<[^>]+>", "", markup.replace("<div", " <div")))
    return re.sub(r",? \)", ")", " ".join(text.replace("ⓘ", "").split())).replace("( ", "(")


def items(page: Path) -> Iterator[str]:
    own = BORROWED.sub("", page.read_text(encoding="utf-8"))
    for declaration in DECLARATION.findall(own):
        head, _, variants = plain(declaration).partition(" { ")
        yield head.split(" = ")[0]
        # Each variant has a line of its own, so that adding one changes no other.
        if " enum " in head:
            yield from re.findall(r"\w+(?:\(.*?\)| \{.*?\})?(?=,)", variants)
    for level, header in HEADER.findall(own):
        line = plain(header)
        is_trait = level == "3" and " for " in line and not IMPLIED.search(line)
        if is_trait or line.startswith(("pub ", "type ")):
            yield line


def main() -> None:
    lines: set[str] = set()
    for folder in map(Path, sys.argv[1:]):
        for page in folder.rglob("*.*.html"):
            path = "::".join([*page.relative_to(folder.parent).parent.parts, page.stem.split(".")[1]])
            lines.update(f"{path}: {item}" for item in items(page))
    print("\n".join(sorted(lines)))


if __name__ == "__main__":
    main()
