"""Reads a PGN file with python-chess, and prints its main-line moves and the seconds taken."""

import io
import sys
import time
from pathlib import Path

import chess.pgn


def main() -> None:
    text = io.StringIO(Path(sys.argv[1]).read_text(encoding="utf-8-sig"))
    start = time.perf_counter()
    moves = 0
    while (game := chess.pgn.read_game(text)) is not None:
        moves += sum(1 for _ in game.mainline_moves())
    print(moves, time.perf_counter() - start)


if __name__ == "__main__":
    main()
