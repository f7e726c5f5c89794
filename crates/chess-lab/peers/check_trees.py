"""Checks `tura-cli db tree` and `db export` against python-chess, on the first games of a PGN file."""

import argparse
import io
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

import chess.pgn

FIELDS = {"1-0": "white", "1/2-1/2": "draws", "0-1": "black"}


@dataclass(frozen=True)
class Visit:
    """A game's first visit to a position."""

    game: int
    # A hash of the moves that led there.
    path: int
    move: str | None


def read_games(text: TextIO, most: int) -> Iterator[chess.pgn.Game]:
    for _ in range(most):
        game = chess.pgn.read_game(text)
        if game is None:
            return
        yield game


def index(games: list[chess.pgn.Game]) -> dict[str, list[Visit]]:
    """By EPD, which has an en passant square only where the capture is legal."""
    visits: dict[str, list[Visit]] = defaultdict(list)
    for number, game in enumerate(games):
        board, path = game.board(), 0
        for move in [*game.mainline_moves(), None]:
            earlier = visits[board.epd()]
            if not earlier or earlier[-1].game != number:
                earlier.append(Visit(number, path, board.uci(move) if move else None))
            if move is not None:
                board.push(move)
                path = hash((path, move.from_square, move.to_square, move.promotion or 0))
    return visits


def is_transposition(visits: list[Visit]) -> bool:
    return len({visit.path for visit in visits}) > 1


def sample(visits: dict[str, list[Visit]], count: int) -> list[str]:
    """A third are reached by several orders of moves, a third by several games, and the rest by any."""
    chance = random.Random(1)
    chosen: list[str] = []
    transposed = [epd for epd, its in visits.items() if is_transposition(its)]
    shared = [epd for epd, its in visits.items() if len(its) > 1]
    for thirds, pool in enumerate([transposed, shared, list(visits)], start=1):
        fresh = sorted(set(pool) - set(chosen))
        chosen += chance.sample(fresh, min(len(fresh), count * thirds // 3 - len(chosen)))
    return chosen


def expected_moves(visits: list[Visit], games: list[chess.pgn.Game]) -> dict[str, Counter[str]]:
    moves: dict[str, Counter[str]] = defaultdict(Counter)
    for visit in visits:
        if visit.move:
            field = FIELDS.get(games[visit.game].headers["Result"])
            moves[visit.move].update(["games", field] if field else ["games"])
    return dict(moves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tura_cli", type=Path)
    parser.add_argument("pgn", help="a file in UTF-8, or - for standard input")
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--positions", type=int, default=1000)
    args = parser.parse_args()
    with open(sys.stdin.fileno() if args.pgn == "-" else args.pgn, encoding="utf-8-sig") as text:
        by_text = {str(game): game for game in read_games(text, args.games)}
    games = list(by_text.values())
    visits = index(games)

    with tempfile.TemporaryDirectory() as folder:

        def db(command: str, *options: str, given: str = "") -> str:
            call = [args.tura_cli, "db", command, Path(folder, "games.turadb"), *options]
            return subprocess.run(call, input=given, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout

        db("import", "-", given="\n\n".join(by_text))
        positions = sample(visits, args.positions)
        for number, epd in enumerate(positions):
            wanted, options = visits[epd], ["--json", "--fen", f"{epd} 0 1"]
            if number % 5 == 0:
                side = "White" if number % 2 else "Black"
                name = games[wanted[0].game].headers[side]
                wanted = [it for it in wanted if games[it.game].headers[side].lower() == name.lower()]
                options += [f"--player={name}", "--color", side.lower()]
            tree = json.loads(db("tree", *options))
            moves = {branch.pop("move"): +Counter[str](branch) for branch in tree["moves"]}
            if (tree["games"], moves) != (len(wanted), expected_moves(wanted, games)):
                sys.exit(f"the trees differ: {options}")
        exported = read_games(io.StringIO(db("export")), len(games) + 1)
        if [summary(game) for game in exported] != [summary(game) for game in games]:
            sys.exit("the export differs")

    transposed = sum(is_transposition(visits[epd]) for epd in positions)
    print(f"{len(positions)} trees agree, {transposed} of them with transpositions, and so do {len(games)} games")


def summary(game: chess.pgn.Game) -> tuple[dict[str, str], list[str]]:
    """All that a game says, whatever its layout."""
    exporter = chess.pgn.StringExporter(headers=False, columns=None)
    return dict(game.headers), game.accept(exporter).split()


if __name__ == "__main__":
    main()
