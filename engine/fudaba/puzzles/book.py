"""The puzzles that ship with each game. A book only ever grows at its end, so a puzzle keeps its number."""

import json
import pkgutil
import zlib
from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from string import ascii_letters, digits
from typing import Any

from fudaba.core.game import Setup
from fudaba.games import game_named
from fudaba.opponents.tactics import Line
from fudaba.puzzles.goals import Goal
from fudaba.puzzles.rules import BOOK_FILE, Pairing
from fudaba.puzzles.solver import puzzle_rules_for

GRADES = (1, 2, 3)
GRADE_LIMITS = (600, 1100, 1600, 2100)
"""The lowest rating of each grade, and the rating that none reaches."""
CYCLE = 53 * 7
"""The dailies come round again after so many days: more than a year, and whole weeks."""

_PLACES = digits + ascii_letters


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """Its match is unpacked only when it is asked for."""

    id: str
    """Made from the position, so that progress and links never pass to another puzzle."""
    game: str
    goal: Goal
    rating: int
    idea: str
    day: int | None
    """If it is a daily, the remainder of its dates' ordinals after dividing by `CYCLE`."""
    pairing: Pairing
    packed_steps: str
    packed_line: str

    @property
    def grade(self) -> int:
        return bisect(GRADE_LIMITS, self.rating)

    @cached_property
    def setup(self) -> Setup:
        return puzzle_rules_for(self.game).setup(self.pairing)

    @property
    def steps(self) -> Line:
        """The match that led to the position."""
        return self._unpacked[: len(self.packed_steps)]

    @property
    def line(self) -> Line:
        """One right first line. Answers are judged by search, never against this."""
        return self._unpacked[len(self.packed_steps) :]

    @cached_property
    def _unpacked(self) -> Line:
        state, steps = game_named(self.game).start(self.setup), []
        for letter in self.packed_steps + self.packed_line:
            steps.append(state.legal_moves()[_PLACES.index(letter)])
            state.apply(steps[-1])
        return tuple(steps)


def packed(game: str, setup: Setup, steps: Iterable[str]) -> str:
    """A letter for each step, which gives its place among the legal moves."""
    state, letters = game_named(game).start(setup), []
    for step in steps:
        letters.append(_PLACES[state.legal_moves().index(step)])
        state.apply(step)
    return "".join(letters)


def id_of(goal: Goal, steps: Sequence[str]) -> str:
    return f"{zlib.crc32(','.join([goal.kind, *steps]).encode()):08x}"[:6]


@cache
def book(game: str) -> tuple[Puzzle, ...]:
    """Empty if the game has no puzzles."""
    rules = game_named(game).puzzle_rules()
    return read_book(game, pkgutil.get_data(rules.package, BOOK_FILE) or b"") if rules else ()


def daily(game: str, day: int) -> Puzzle:
    """For a date's ordinal."""
    return next(puzzle for puzzle in book(game) if puzzle.day == day % CYCLE)


def read_book(game: str, text: str | bytes) -> tuple[Puzzle, ...]:
    tables = json.loads(text)
    goals = [Goal(*fields) for fields in tables["goals"]]
    options, decks = tables["options"], tables["decks"]
    return tuple(
        Puzzle(
            id=name,
            game=game,
            goal=goals[goal],
            rating=rating,
            idea=idea,
            day=day,
            pairing=Pairing(options[option], tuple([decks[deck] for deck in pair])),
            packed_steps=steps,
            packed_line=line,
        )
        for name, goal, rating, idea, day, option, pair, steps, line in tables["puzzles"]
    )


def book_text(puzzles: Iterable[Puzzle]) -> str:
    """JSON with a row on each line. What puzzles share is in tables, and a puzzle gives its place there."""
    tables: dict[str, list[Any]] = {"goals": [], "options": [], "decks": [], "puzzles": []}

    def place(table: str, value: object) -> int:
        if value not in tables[table]:
            tables[table].append(value)
        return tables[table].index(value)

    for each in puzzles:
        goal = place("goals", [each.goal.seat, each.goal.kind, each.goal.turns, each.goal.count])
        pairing = place("options", each.pairing.options), [place("decks", deck) for deck in each.pairing.decks]
        about = each.id, goal, each.rating, each.idea, each.day
        tables["puzzles"].append([*about, *pairing, each.packed_steps, each.packed_line])
    rows = {name: ",\n".join(json.dumps(row, separators=(",", ":")) for row in table) for name, table in tables.items()}
    return "{\n" + ",\n".join(f'"{name}":[\n{text}\n]' for name, text in rows.items()) + "\n}\n"
