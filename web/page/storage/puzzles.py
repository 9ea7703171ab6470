"""How the player has fared with a game's puzzles. It holds facts that two copies can share without counting twice."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from fudaba.core.glicko import Rating
from fudaba.core.text import parse_json
from page.storage.kind import Item, Kind, Place, all_text, are_numbers
from page.storage.streaks import TRAIL, excused_by


class Mark(StrEnum):
    """From worst to best."""

    NEW = "new"
    TRIED = "tried"
    SOLVED = "solved"
    PERFECT = "perfect"
    """Solved at the first try, with no hint."""


MARKS = list(Mark)
FIRST_RATING = Rating(1000, 300)
_PUZZLE_DEVIATION = 100
"""A puzzle's rating is an estimate."""


@dataclass(frozen=True)
class PuzzleMark(Item):
    """The first version, which kept each puzzle apart and had no `format` field. It is only read now."""

    mark: Mark = Mark.NEW
    time: int = 0
    """When it got its first mark, in milliseconds since 1970."""
    day: int = 0
    """The ordinal of the local date on which it was last solved."""

    def is_sound(self) -> bool:
        return self.mark in MARKS and isinstance(self.time, int)

    def includes(self, other: Self) -> bool:
        return MARKS.index(self.mark) >= MARKS.index(other.mark)

    def text(self) -> str:
        return json.dumps(vars(self))

    @classmethod
    def parse(cls, text: str) -> Self:
        """One that cannot be read counts as no mark."""
        with suppress(ValueError, TypeError):
            if (mark := cls(**parse_json(text))).is_sound():
                return mark
        return cls()


class Rated(NamedTuple):
    """A first try at a puzzle."""

    number: int
    """How many rated tries came before it on its device."""
    score: int
    puzzle_rating: int

    def applied_to(self, rating: Rating) -> Rating:
        return rating.after(Rating(self.puzzle_rating, _PUZZLE_DEVIATION), self.score)


class Daily(NamedTuple):
    """How one day's puzzle went, up to its first solve."""

    solved: int = 0
    misses: int = 0
    help: int = 0
    """1 for the hint, and 2 for the solution."""


class Climb(NamedTuple):
    """The latest run of streak mode. Of two, the greater is further on."""

    number: int = 0
    score: int = 0
    over: int = 1


@dataclass(frozen=True, kw_only=True)
class PuzzleLog(Item):
    """Rows are plain lists, since start-up reads this and there may be thousands."""

    version = 2

    marks: Mapping[str, str] = field(default_factory=dict)
    """By puzzle."""
    rated: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """A `Rated` by puzzle."""
    rating: Sequence[float] = field(default_factory=lambda: list(FIRST_RATING))
    """The `Rating` that follows from `rated`, which start-up has no time to work out."""
    dailies: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """A `Daily` by the date's ordinal."""
    trail: Sequence[int] = field(default_factory=list)
    excused: Sequence[int] = field(default_factory=list)
    """`streaks.py` explains these two."""
    climb: Sequence[int] = field(default_factory=lambda: list(Climb()))
    climbed: Sequence[str] = field(default_factory=list)
    """The puzzles of that run. The last is the one to solve, or the one that ended it."""
    best_climb: int = 0

    @classmethod
    def migrated(cls, marks: Mapping[str, PuzzleMark]) -> Self:
        """The first version did not tell a hint from a miss, so its tries stay unrated."""
        return cls(marks={name: each.mark for name, each in marks.items() if each.mark != Mark.NEW})

    def is_sound(self) -> bool:
        rows = [*self.rated.values(), *self.dailies.values(), self.climb]
        value, deviation, volatility = self.rating
        return (
            set(self.marks.values()) <= set(MARKS)
            and set(map(len, rows)) == {3}
            and are_numbers([*rows, self.trail, self.excused, [self.best_climb], map(int, self.dailies)])
            and all(score <= 1 and rating < 5000 for _number, score, rating in self.rated.values())
            and (abs(value) < 10_000 and 0 < deviation < 1000 and 0.001 < volatility < 10)
            and all_text(self.climbed)
            and all(isinstance(each, list) for each in (self.trail, self.excused))
            and len(self.trail) <= TRAIL
        )

    def joined(self, other: Self) -> Self:
        """The better mark stands, but the worse first try, and all the help that either copy knows of."""
        marks = {**other.marks, **self.marks}
        marks |= {name: max(Mark(mark), Mark(marks[name]), key=MARKS.index) for name, mark in other.marks.items()}
        rated, dailies = {**other.rated, **self.rated}, {**other.dailies, **self.dailies}
        rated |= {name: list(map(min, row, rated[name])) for name, row in other.rated.items()}
        dailies |= {day: list(map(max, row, dailies[day])) for day, row in other.dailies.items()}
        climb, climbed = max((each.climb, each.climbed) for each in (self, other))
        known = [each.rating for each in (self, other) if each.rated == rated]
        return type(self)(
            marks=marks,
            rated=rated,
            rating=known[0] if known else list(ratings_after(rated)[-1]),
            dailies=dailies,
            trail=max(self.trail, other.trail, key=lambda trail: (len(trail), trail)),
            excused=sorted({*self.excused, *other.excused}),
            climb=climb,
            climbed=climbed,
            best_climb=max(self.best_climb, other.best_climb),
        )

    def includes(self, other: Self) -> bool:
        return self.joined(other) == self.joined(self)

    def daily(self, day: int) -> Daily:
        return Daily(*self.dailies.get(str(day), ()))

    def visited(self, day: int) -> Self:
        """Once the player has solved the day's puzzle, or has come and found it solved."""
        if self.trail and self.trail[-1] == day:
            return self
        excused = {each for each in excused_by(self.trail, day) if not self.daily(each).solved}
        return replace(self, trail=[*self.trail, day][-TRAIL:], excused=sorted({*self.excused, *excused}))


def ratings_after(rated: Mapping[str, Sequence[int]]) -> list[Rating]:
    """The player's rating at first, and after each of these tries."""
    ratings = [FIRST_RATING]
    for each in sorted(Rated(*row) for row in rated.values()):
        ratings.append(each.applied_to(ratings[-1]))
    return ratings


PUZZLE_LOGS = Kind("puzzles:", PuzzleLog, Place.LOCAL)
"""By the game's name."""
PUZZLES = Kind("puzzle:", PuzzleMark, Place.LOCAL)
"""By `GAME:ID`."""
