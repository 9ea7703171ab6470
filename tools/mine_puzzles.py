"""Adds puzzles from seeded self-play to a game's book: `python -m tools.mine_puzzles GAME`. See docs/puzzles.md."""

import argparse
from collections import Counter
from pathlib import Path

from fudaba.games import GAMES, game_named
from fudaba.puzzles.book import book, book_text
from fudaba.puzzles.rules import BOOK_FILE
from fudaba.puzzles.solver import puzzle_rules_for
from tools.puzzles.cache import finds
from tools.puzzles.choosing import extended
from tools.site.paths import ENGINE

SIZE = 750


def book_path(game: str) -> Path:
    return ENGINE.joinpath(*puzzle_rules_for(game).package.split("."), BOOK_FILE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[game for game in GAMES if game_named(game).puzzle_rules()])
    parser.add_argument("--size", type=int, default=SIZE, help="how many puzzles the book is to have")
    parser.add_argument("--keep", type=int, help="keep only so many of its first puzzles, and choose the rest again")
    parser.add_argument("--matches", type=int, help="how many matches to look through")
    given = parser.parse_args()
    game, kept = given.game, book(given.game)[: given.keep]
    if len(kept) >= given.size:
        raise SystemExit(f"The book has {len(kept)} puzzles already. Give a larger --size.")
    found = list(finds(game, given.matches or puzzle_rules_for(game).mining().matches))
    puzzles = extended(kept, found, given.size)
    book_path(game).write_text(book_text(puzzles), encoding="utf-8")
    print(f"{len(puzzles)} puzzles; the new ones were chosen from {len(found)} candidates.")
    for goal in sorted({(each.goal.kind, each.goal.turns) for each in puzzles}):
        alike = [each for each in puzzles if (each.goal.kind, each.goal.turns) == goal]
        print(*goal, "by grade", sorted(Counter(each.grade for each in alike).items()))
    print(dict(Counter(each.idea for each in puzzles).most_common()))
    print(dict(Counter(each.pairing.options.get("cards", "journey") for each in puzzles)))


if __name__ == "__main__":
    main()
