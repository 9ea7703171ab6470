"""How the player has fared with one puzzle."""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from fudaba.core.text import parse_json
from page.storage.kind import Item, Kind, Place

MARKS = NEW, TRIED, SOLVED, PERFECT = "new", "tried", "solved", "perfect"
"""From worst to best. Perfect is at the first try, with no hint."""


@dataclass(frozen=True)
class PuzzleMark(Item):
    """Its first version has no `format` field."""

    mark: str = NEW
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


PUZZLES = Kind("puzzle:", PuzzleMark, Place.LOCAL)
"""By `GAME:ID`."""
