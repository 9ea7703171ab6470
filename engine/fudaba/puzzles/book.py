"""The puzzles that ship with each game, easiest first."""

import json
import pkgutil
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, Self

from fudaba.core.game import Setup
from fudaba.games import game_named
from fudaba.opponents.tactics import Line
from fudaba.puzzles.rules import BOOK_FILE
from fudaba.puzzles.solver import Goal

GRADES = (1, 2, 3)


@dataclass(frozen=True, slots=True, kw_only=True)
class Puzzle:
    id: str
    """Made from the position, so that progress and links never pass to another puzzle."""
    game: str
    goal: Goal
    grade: int
    idea: str
    line: Line
    """One right first line. Answers are judged by search, never against this."""
    setup: Setup
    steps: Line
    """The match that led to the position."""

    def entry(self) -> dict[str, Any]:
        goal = [self.goal.seat, self.goal.kind, self.goal.turns]
        about = {"id": self.id, "goal": goal, "grade": self.grade, "idea": self.idea}
        setup = game_named(self.game).written(self.setup)
        return about | {"line": ",".join(self.line), "setup": setup, "steps": ",".join(self.steps)}

    @classmethod
    def from_entry(cls, game: str, entry: dict[str, Any]) -> Self:
        fields: dict[str, Any] = entry | {name: tuple(entry[name].split(",")) for name in ("line", "steps")}
        fields |= {"goal": Goal(*entry["goal"]), "setup": game_named(game).as_read(entry["setup"])}
        return cls(game=game, **fields)


@cache
def book(game: str) -> tuple[Puzzle, ...]:
    """Empty if the game has no puzzles."""
    rules = game_named(game).puzzle_rules()
    entries = json.loads(pkgutil.get_data(rules.package, BOOK_FILE) or b"") if rules else []
    return tuple(Puzzle.from_entry(game, entry) for entry in entries)


def daily(game: str, day: int) -> Puzzle:
    """For a date's ordinal. Every puzzle has its day before any comes again."""
    order = sorted(book(game), key=lambda puzzle: Random(puzzle.id).random())
    return order[day % len(order)]
