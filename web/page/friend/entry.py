"""A match with a friend as the shelf keeps it. A list can be drawn from this alone, without replaying anything."""

import json
from dataclasses import asdict, dataclass, field
from typing import Self

from fudaba import BadRecord
from fudaba.games import GAMES
from page.friend.locales import _
from page.saves import FRIEND, stored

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
        try:
            fields = json.loads(text)
            if fields.pop("format") <= FORMAT:
                entry = cls(**fields)
                words = (entry.side, entry.friend, entry.sent, *entry.draft)
                known = entry.game in GAMES and entry.standing in STANDINGS and 0 <= entry.time < 10**15
                if not (known and isinstance(entry.seen, int) and all(isinstance(word, str) for word in words)):
                    raise TypeError
                return entry
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
            raise BadRecord(_("The saved match is damaged.")) from error
        raise BadRecord(_("The match was saved by a newer Fudaba. Update to open it."))


def is_later(text: str, than: str) -> bool:
    """Of two copies of a match, which to play on from. One that cannot be read is never given up or taken."""
    try:
        return Entry.parse(text).time > Entry.parse(than).time
    except BadRecord:
        return False
