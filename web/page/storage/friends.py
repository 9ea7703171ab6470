"""A match with a friend, as the page keeps it. A list can be drawn from this alone, without replaying anything."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from fudaba import BadRecord
from fudaba.games import GAMES
from page.storage.kind import Item, Kind, Place, all_text, is_time
from page.storage.saves import FRIEND


class Standing(StrEnum):
    """In the order of a list: what waits for the player comes first."""

    YOURS = "yours"
    UNSENT = "unsent"
    THEIRS = "theirs"
    UNCHECKED = "unchecked"
    VOID = "void"
    DONE = "done"


@dataclass(frozen=True, kw_only=True)
class StoredFriendMatch(Item):
    side: str
    """The engine's `Side.text()`."""
    game: str
    friend: str = ""
    standing: Standing = Standing.UNSENT
    time: int = 0
    """Of the last change to `side`, in milliseconds since 1970."""
    draft: list[str] = field(default_factory=list)
    seen: int = 0
    """How many of the match's steps the player has been shown."""
    sent: str = ""
    """The last code that was handed over."""

    def is_sound(self) -> bool:
        known = self.game in GAMES and self.standing in list(Standing)
        texts = all_text([self.side, self.friend, self.sent]) and all_text(self.draft)
        return known and texts and is_time(self.time) and isinstance(self.seen, int)

    def includes(self, other: Self) -> bool:
        from fudaba.friend import Side  # A first visit starts without the protocol.

        try:
            return self.side == other.side or Side.restore(self.side).includes(Side.restore(other.side))
        except BadRecord:
            return False

    def is_someone_elses(self, ours: Self) -> bool:
        """The opponent's copy holds their hidden cards."""
        from fudaba.friend import Side

        try:
            return self.side != ours.side and Side.restore(self.side).seat != Side.restore(ours.side).seat
        except BadRecord:
            return False


FRIENDS = Kind(f"{FRIEND}:", StoredFriendMatch, Place.LOCAL)
"""By the match's id."""
