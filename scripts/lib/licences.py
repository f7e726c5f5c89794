"""Writes `copyright` and `licences.txt`, for all that is built into Tura, in the folder given."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

SHIPPED = ["chess-bevy", "chess-cli"]
LICENCE_FILE = re.compile(r"(?i).*(licen[cs]e|copying|copyright|notice).*|(OFL|UFL|Hack-Regular)\.txt")
NOT_TEXTS = {".rs", ".py", ".toml", ".sh", ".yml", ".json"}
PREFACE = """\
Copyright 2026 The Tura developers

Tura is under the MIT or the Apache 2.0 licence, at your choice. On Debian, the latter is in
/usr/share/common-licenses/Apache-2.0. Tura contains the work below, whose
licences are in licences.txt beside this file.

Fonts: Noto Sans (package notosans); Ubuntu, Hack, Noto Emoji and emoji-icon-font (epaint_default_fonts);
Phosphor Icons, copyright Phosphor Icons, under the MIT licence (egui-phosphor).
The names of openings are Lichess's, under CC0 (esca).
The opponents, the evaluation and the puzzles were learnt from the games and puzzles of Lichess and its
players, under CC0.
Each package is used unchanged, and `cargo vendor` in Tura's source fetches its source.
"""


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def shipped_packages() -> set[tuple[str, ...]]:
    selection = [word for name in SHIPPED for word in ("-p", name)]
    tree = cargo("tree", *selection, "--edges", "normal,no-proc-macro", "--prefix", "none")
    return {tuple(line.split()[:2]) for line in tree.splitlines()}


def licence_texts(folder: Path) -> list[str]:
    files = sorted([*folder.glob("*"), *folder.glob("*/*")])
    wanted = [file for file in files if LICENCE_FILE.fullmatch(file.name) and file.suffix not in NOT_TEXTS]
    texts = [file.read_text(encoding="utf-8", errors="replace").strip() for file in wanted if file.is_file()]
    # Where a package has the GPL, that is a choice which Tura does not take, or is for its test data.
    return [text for text in texts if not text.startswith("GNU GENERAL PUBLIC LICENSE")]


def main() -> None:
    shipped = shipped_packages()
    holders: dict[str, list[str]] = defaultdict(list)
    listing = [PREFACE]
    for package in json.loads(cargo("metadata", "--format-version", "1"))["packages"]:
        name, version = package["name"], package["version"]
        if package["source"] is None or (name, f"v{version}") not in shipped:
            continue
        authors = ", ".join(author.split(" <")[0] for author in package["authors"])
        licence = package["license"] or "see its text"
        listing.append(f"{name} {version}: {licence}" + (f"; by {authors}" if authors else ""))
        for text in licence_texts(Path(package["manifest_path"]).parent):
            holders[text].append(f"{name} {version}")
    texts = [f"{'=' * 79}\n{', '.join(names)}\n{'-' * 79}\n{text}\n" for text, names in holders.items()]
    for file, parts in [("copyright", listing), ("licences.txt", texts)]:
        (Path(sys.argv[1]) / file).write_text("\n".join(parts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
