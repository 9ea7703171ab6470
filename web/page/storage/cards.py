"""The player's own card sets and decks, which count their edits so that copies can be compared, and balance reports."""

import json
import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Any, Self

from fudaba.formats.cardfile import MAX_NAME, MAX_ROWS, Cells
from fudaba.games import GAMES
from page.storage.kind import Item, Kind, Place, all_text, digest, is_time


def unused_name(name: str, taken: Container[str]) -> str:
    """With a number after it, if it is taken."""
    stem = re.sub(r" \(\d+\)$", "", name)
    numbered = (f"{stem[: MAX_NAME - 7]} ({number})".strip() for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


@dataclass(frozen=True, kw_only=True)
class Edited(Item):
    name: str
    edits: dict[str, int] = field(default_factory=dict)
    """How many edits it has had in each sitting, by the sitting's random name.

    A sitting is an unbroken run of edits in one tab. So a copy goes on from another if it has all of that one's edits.
    """

    def is_sound(self) -> bool:
        return isinstance(self.name, str) and all(isinstance(edits, int) for edits in self.edits.values())

    def includes(self, other: Self) -> bool:
        ours = self._ancestry()
        return all(ours.get(sitting, -1) >= edits for sitting, edits in other._ancestry().items())

    def following(self, before: Self | None, sitting: str) -> Self:
        """This content, as the next edit of `before`."""
        edits = before._ancestry() if before else {}
        return replace(self, edits=edits | {sitting: edits.get(sitting, 0) + 1})

    def kept_as(self, name: str, other_copies: Sequence[Self]) -> Self:
        """With a number after its name, if a player could not otherwise tell it from the others."""
        title = unused_name(self.name, {copy.name for copy in other_copies})
        return self if title == self.name else replace(self, name=title, edits=self._ancestry())

    def _ancestry(self) -> dict[str, int]:
        """An item that was stored without `edits` is known by its name and cards."""
        return self.edits or {digest(json.dumps([self.name, vars(self)["cards"]])): 0}


@dataclass(frozen=True, kw_only=True)
class StoredSet(Edited):
    game: str
    cards: list[Cells]

    def is_sound(self) -> bool:
        cells = [cell for row in self.cards for cell in row.values()]
        listed = isinstance(self.cards, list) and len(self.cards) <= MAX_ROWS
        return super().is_sound() and self.game in GAMES and listed and all_text(cells)


@dataclass(frozen=True, kw_only=True)
class StoredDeck(Edited):
    set: str
    cards: list[str]

    def is_sound(self) -> bool:
        return super().is_sound() and isinstance(self.set, str) and all_text(self.cards)

    def includes(self, other: Self) -> bool:
        """When a set has gone two ways, each of the two keeps its own copy of the deck."""
        return self.set == other.set and super().includes(other)

    def kept_as(self, name: str, other_copies: Sequence[Self]) -> Self:
        return super().kept_as(name, [copy for copy in other_copies if copy.set == self.set])


@dataclass(frozen=True, kw_only=True)
class StoredReport(Item):
    """It never changes: a new report has a new name. The workshop checks `cards` and `balance` when it opens one."""

    set: str
    cards: str | list[Cells]
    time: int
    balance: dict[str, Any]

    def is_sound(self) -> bool:
        return isinstance(self.set, str) and is_time(self.time)

    def includes(self, other: Self) -> bool:
        return (self.set, self.time) == (other.set, other.time)


SETS = Kind("set:", StoredSet, Place.DATABASE)
DECKS = Kind("deck:", StoredDeck, Place.DATABASE, refers_to={"set": SETS})
REPORTS = Kind("report:", StoredReport, Place.DATABASE, refers_to={"set": SETS})
