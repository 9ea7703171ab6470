"""A match with a friend as the shelf keeps it. A list can be drawn from this alone, without replaying anything."""

from dataclasses import asdict, dataclass, field
from typing import Self

from fudaba import BadRecord
from fudaba.core.stored import read_stored, stored
from fudaba.games import GAMES
from page.saves import FRIEND, LATEST

FORMAT = 1
PREFIX = f"{FRIEND}:"

# In the order of a list: what waits for the player comes first.
STANDINGS = YOURS, UNSENT, THEIRS, UNCHECKED, VOID, DONE = ("yours", "unsent", "theirs", "unchecked", "void", "done")


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    side: str
    """The engine's `Side.text()`."""
    game: str
    friend: str = ""
    standing: str = UNSENT
    time: int = 0
    """Of the last change to `side`, in milliseconds since 1970."""
    draft: list[str] = field(default_factory=list)
    seen: int = 0
    """How many of the match's steps the player has been shown."""
    sent: str = ""
    """The last code that was handed over."""

    def text(self) -> str:
        return stored(FORMAT, asdict(self))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises `BadRecord`."""
        return read_stored(text, FORMAT, lambda fields: cls(**fields)._checked())

    def _checked(self) -> Self:
        words = (self.side, self.friend, self.sent, *self.draft)
        known = self.game in GAMES and self.standing in STANDINGS and 0 <= self.time < LATEST
        if not (known and isinstance(self.seen, int) and all(isinstance(word, str) for word in words)):
            raise TypeError
        return self


def is_later(text: str, than: str) -> bool:
    """Of two copies of a match, which to play on from. One that cannot be read is never given up or taken."""
    try:
        return Entry.parse(text).time > Entry.parse(than).time
    except BadRecord:
        return False
