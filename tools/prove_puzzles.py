"""Proves every puzzle of every game: `python -m tools.prove_puzzles`. The exit status is 1 if any is flawed."""

import argparse
import time

from fudaba.games import GAMES
from fudaba.puzzles.book import book
from tools.puzzles.proving import flaws


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=list(GAMES), help="only this game's")
    wanted, any_flawed = parser.parse_args().game, False
    for game in [wanted] if wanted else GAMES:
        began, sound = time.process_time(), 0
        for puzzle in book(game):
            if found := list(flaws(puzzle)):
                print(f"{game} {puzzle.id}: {'; '.join(found)}")
            sound += not found
        print(f"{game}: {sound} of {len(book(game))} proved in {time.process_time() - began:.0f} CPU seconds.")
        any_flawed |= sound < len(book(game))
    raise SystemExit(int(any_flawed))


if __name__ == "__main__":
    main()
