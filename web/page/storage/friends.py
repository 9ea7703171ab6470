"""A match with a friend, as the page keeps it. A list can be drawn from this alone, without replaying anything."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar, Self

from fudaba import BadRecord
from fudaba.games import GAMES
from page.storage.kind import Item, Kind, Place, all_text, is_time, now
from page.storage.saves import FRIEND

if TYPE_CHECKING:
    from fudaba.online.channel import Channel

REMATCH_MILLISECONDS = 3 * 24 * 3600 * 1000
"""For this long after its end, an online match is followed in case the friend asks for another."""


class Standing(StrEnum):
    """In the order of a list: what waits for the player comes first."""

    YOURS = "yours"
    UNSENT = "unsent"
    ENDED = "ended"
    """The friend's last move has come by relay, and the player has not seen it."""
    OFFERED = "offered"
    """The friend wants a rematch."""
    CUT_OFF = "cut-off"
    SENDING = "sending"
    THEIRS = "theirs"
    OFFERING = "offering"
    """It is a rematch that the friend has yet to accept."""
    UNCHECKED = "unchecked"
    TAKEN = "taken"
    VOID = "void"
    DONE = "done"


@dataclass(frozen=True, kw_only=True)
class StoredFriendMatch(Item):
    version: ClassVar[int] = 2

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
    online: str = ""
    """The engine's `Channel.text()`, if the match has ever been played online."""
    outcome: str = ""
    """The player's `Outcome`, once the match has been checked."""

    @property
    def channel(self) -> "Channel | None":
        """A damaged channel is as good as none: the match goes on by link."""
        if not self.online:
            return None
        from fudaba.online.channel import read_channel

        try:
            return read_channel(self.online)
        except BadRecord:
            return None

    @property
    def runs(self) -> bool:
        """Whether it belongs on the first screen."""
        if self.standing == Standing.OFFERED:
            return abs(now() - self.time) < REMATCH_MILLISECONDS
        return self.standing not in (Standing.VOID, Standing.DONE)

    def is_sound(self) -> bool:
        known = self.game in GAMES and self.standing in list(Standing)
        texts = all_text([self.side, self.friend, self.sent, self.online, self.outcome]) and all_text(self.draft)
        return known and texts and is_time(self.time) and isinstance(self.seen, int)

    def includes(self, other: Self) -> bool:
        return self._goes_on_from(other) and self._with_channel_of(other) is self

    def joined(self, other: Self) -> Self:
        """One copy may have more moves, and the other the keys for online play."""
        if other._goes_on_from(self):
            return other._with_channel_of(self)
        return self._with_channel_of(other) if self._goes_on_from(other) else self

    def _with_channel_of(self, other: Self) -> Self:
        ours, theirs = self.channel, other.channel
        channel = ours.joined(theirs) if ours and theirs else ours or theirs
        return self if channel is None or channel == ours else replace(self, online=channel.text())

    def _goes_on_from(self, other: Self) -> bool:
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
