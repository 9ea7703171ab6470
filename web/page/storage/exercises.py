"""When each of the player's own mistakes comes back as an exercise. The positions stay in the history."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from page.storage.kind import Item, Kind, Place, are_numbers
from page.storage.merging import original_name

GATHERED = "exercises-gathered"
"""A preference that is set once every stored review has been looked through."""
GAPS = (1, 4, 14)
"""The days until it comes back, by the number of right answers in a row. After the last, it is learnt."""


class Exercise(NamedTuple):
    """Of two copies, the greater is further on."""

    answers: int
    rights: int
    """In a row."""
    due: int
    """A date's ordinal."""

    @property
    def learnt(self) -> bool:
        return self.rights >= len(GAPS)

    def is_due(self, day: int) -> bool:
        """One that seems further off than any gap was set by a wrong clock. Travel can add a day or two."""
        return not self.learnt and not day < self.due <= day + GAPS[-1] + 2

    def answered(self, day: int, right: bool) -> "Exercise":
        rights = self.rights + 1 if right else 0
        return Exercise(self.answers + 1, rights, day + GAPS[min(rights, len(GAPS) - 1)])


@dataclass(frozen=True)
class Exercises(Item):
    schedule: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """An `Exercise` by `MATCH/CHECK`: the match's original id, and the `check` of the review's verdict."""

    def is_sound(self) -> bool:
        return set(map(len, self.schedule.values())) <= {len(Exercise._fields)} and are_numbers(self.schedule.values())

    def joined(self, other: Self) -> Self:
        further = {key: max(row, self.schedule.get(key, row), key=tuple) for key, row in other.schedule.items()}
        return type(self)({**self.schedule, **further})

    def includes(self, other: Self) -> bool:
        return self.joined(other) == self

    def due(self, day: int) -> list[str]:
        """Those that have waited longest come first."""
        waiting = {key: Exercise(*row) for key, row in self.schedule.items()}
        return sorted((key for key in waiting if waiting[key].is_due(day)), key=lambda key: waiting[key].due)


def exercise_key(match: str, check: int | str = "") -> str:
    return f"{original_name(match)}/{check}"


EXERCISES = Kind("exercises:", Exercises, Place.LOCAL)
"""By the game's name."""
