"""The list of all kinds of item. To keep something new, declare its `Kind` and add it here."""

from dataclasses import dataclass
from typing import Any, Self

from page.storage.cards import DECKS, REPORTS, SETS
from page.storage.exercises import EXERCISES
from page.storage.friends import FRIENDS
from page.storage.journeys import COLLECTIONS, FOUND_DECKS, RUNS
from page.storage.kind import Item, Kind, Place
from page.storage.puzzles import PUZZLE_LOGS, PUZZLES
from page.storage.ratings import RATINGS
from page.storage.reviews import REVIEWS
from page.storage.saves import HISTORY, MATCHES, PRACTICES


@dataclass(frozen=True)
class Preference(Item):
    """Any text. Whoever reads it falls back on a default if it makes no sense."""

    value: str

    def is_sound(self) -> bool:
        return True

    def includes(self, other: Self) -> bool:
        """This browser's own preference stands."""
        return True

    def text(self) -> str:
        return self.value

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(text)


PREFERENCES = Kind("", Preference, Place.LOCAL)
"""Every key that no other kind claims."""

KINDS: tuple[Kind[Any], ...] = (
    HISTORY,
    REVIEWS,
    MATCHES,
    PRACTICES,
    SETS,
    DECKS,
    REPORTS,
    FRIENDS,
    PUZZLES,
    PUZZLE_LOGS,
    EXERCISES,
    RUNS,
    COLLECTIONS,
    FOUND_DECKS,
    RATINGS,
    PREFERENCES,
)
"""A kind comes after those that it refers to."""


def kind_of(key: str) -> Kind[Any]:
    return next(kind for kind in KINDS if key.startswith(kind.prefix))
