"""How the player has fared with one puzzle."""

import json
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from fudaba.core.text import parse_json
from page.storage.kind import Item, Kind, Place


class Mark(StrEnum):
    """From worst to best."""

    NEW = "new"
    TRIED = "tried"
    SOLVED = "solved"
    PERFECT = "perfect"
    """Solved at the first try, with no hint."""


MARKS = list(Mark)


@dataclass(frozen=True)
class PuzzleMark(Item):
    """Its first version has no `format` field."""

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


PUZZLES = Kind("puzzle:", PuzzleMark, Place.LOCAL)
"""By `GAME:ID`."""
