"""What one side keeps about the online play of one match."""

import os
import re
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple, Self

from fudaba.formats.stored import read_stored, stored
from fudaba.friend import Invitation, Side
from fudaba.friend.messages import fingerprint
from fudaba.online.link import OnlineLink

FORMAT = 1
KEY_SIZE = 32
EMOTES_A_TURN = 3

_KEY = re.compile("[0-9a-f]{64}")
_MOST = 1 << 21
"""The wire format holds only smaller numbers."""


class Mode(NamedTuple):
    """Whether the friend was playing by link as of the message with this number. A later one compares greater."""

    number: int = 0
    mode_changes: int = 0
    """The friend's own `Channel.mode_changes`."""

    @property
    def by_link(self) -> bool:
        return self.mode_changes % 2 == 1


class Emote(NamedTuple):
    """One of the fixed greetings. A later one compares greater."""

    number: int = 0
    """The number of the last message that its sender had."""
    nth: int = 0
    """It counts from 1 within that turn."""
    phrase: int = 0


@dataclass(frozen=True, kw_only=True)
class Channel:
    key: str = ""
    """It signs this side's events. Unlike the side's secret, it is never revealed."""
    series: str = ""
    """The id of the first match in a run of rematches."""
    public: str = ""
    """Empty until the cipher has been loaded to work it out."""
    peer: str = ""
    """The friend's public key."""
    inviter: bool = False
    """Whether this side has asked for online play, and so decides who gets the seat."""
    queue_place: int = -1
    """How many others had asked for the seat before this side did. It is negative until a relay has shown them."""
    confirmed: bool = False
    """Whether the friend is known to have our public key."""
    taken: bool = False
    """Whether somebody else has accepted the invitation, so that this copy of the match can never go on."""
    listening: bool = True
    """False if the player has chosen links. No relay is then contacted."""
    mode_changes: int = 0
    """How often this side has passed between relays and links, by choice or by need. It is odd while on links."""
    theirs: Mode = Mode()  # noqa: RUF009 - a tuple
    """How the friend plays, as far as this side knows."""
    acknowledged: str = ""
    """The fingerprint of the last of our messages that a relay has taken."""
    receipt: bool = False
    """Whether the friend has said that they have the end of the match."""
    said: Emote = Emote()  # noqa: RUF009
    heard: Emote = Emote()  # noqa: RUF009
    """The latest greetings that this side has sent and received."""
    offer: str = ""
    """The friend's link for a rematch, in hexadecimal."""
    rematch: str = ""
    """The id of the rematch that this side has offered or accepted."""

    @classmethod
    def fresh(cls, series: str) -> Self:
        return cls(key=os.urandom(KEY_SIZE).hex(), series=series)

    @property
    def on_links(self) -> bool:
        return self.mode_changes % 2 == 1

    @property
    def is_in_use(self) -> bool:
        return self.listening and not self.taken

    @property
    def cut_off(self) -> bool:
        """Whether this side is on links only because no relay answers."""
        return self.listening and self.on_links

    def switched(self, *, to_links: bool) -> Self:
        return replace(self, mode_changes=self.mode_changes + (self.on_links != to_links))

    def turned(self, *, on: bool) -> Self:
        """The player's own choice. Without a peer, turning it on makes this side the inviter."""
        channel = self.switched(to_links=not on)
        return replace(channel, listening=on, inviter=self.inviter or (on and not self.peer))

    def with_peer(self, public: str, mode: Mode) -> Self:
        """Having been given the friend's key by link, this side must now make its own known."""
        return replace(self, peer=public, theirs=mode, confirmed=False, acknowledged="")

    def has_sent(self, side: Side) -> bool:
        return self.acknowledged == fingerprint(side.latest).hex()

    def awaits_rematch(self, side: Side) -> bool:
        """Whether this is a rematch that has been offered through the match before it, and not yet accepted."""
        return self.series != side.id and not side.turns

    def offered_link(self) -> OnlineLink:
        """Needs `offer`."""
        return OnlineLink.parse(bytes.fromhex(self.offer))

    def needs_link(self, side: Side) -> bool:
        """Whether the relays cannot be counted on to bring our latest message to the friend."""
        if self.receipt:
            return False
        if not self.peer:
            return self.on_links or not self.awaits_rematch(side)
        return not self.listening or self.theirs.by_link or (self.cut_off and not self.has_sent(side))

    def with_emote(self, side: Side, phrase: int) -> Self:
        return replace(self, said=Emote(len(side.turns), self._emotes(side) + 1, phrase))

    def may_emote(self, side: Side) -> bool:
        return self._emotes(side) < EMOTES_A_TURN

    def _emotes(self, side: Side) -> int:
        return self.said.nth if self.said.number == len(side.turns) else 0

    def joined(self, other: Self) -> Self:
        """All that two copies know. Of copies with different keys, one that the friend has confirmed is kept."""
        if self.key != other.key or (self.peer and other.peer and self.peer != other.peer):
            return other if other.confirmed and not self.confirmed else self
        return replace(
            self,
            mode_changes=max(self.mode_changes, other.mode_changes),
            listening=other.listening if other.mode_changes > self.mode_changes else self.listening,
            public=self.public or other.public,
            peer=self.peer or other.peer,
            inviter=self.inviter or other.inviter,
            queue_place=max(self.queue_place, other.queue_place),
            confirmed=self.confirmed or other.confirmed,
            taken=self.taken or other.taken,
            theirs=max(self.theirs, other.theirs),
            receipt=self.receipt or other.receipt,
            said=max(self.said, other.said),
            heard=max(self.heard, other.heard),
            offer=self.offer or other.offer,
            rematch=self.rematch or other.rematch,
        )

    def text(self) -> str:
        return stored(FORMAT, asdict(self))


@lru_cache(maxsize=256)
def read_channel(text: str) -> Channel:
    """Raises `BadRecord`."""
    return read_stored(text, FORMAT, _restored)


def _restored(fields: dict[str, Any]) -> Channel:
    for name, kind in (("theirs", Mode), ("said", Emote), ("heard", Emote)):
        fields[name] = kind(*fields[name])
    channel = Channel(**fields)
    numbers = (channel.queue_place + 1, channel.mode_changes, *channel.theirs, *channel.said, *channel.heard)
    typed = all(type(value) is type(getattr(Channel, name)) for name, value in vars(channel).items())
    keys = (channel.key, *filter(None, (channel.public, channel.peer)))
    if not (typed and all(map(_KEY.fullmatch, keys)) and all(type(n) is int and 0 <= n < _MOST for n in numbers)):
        raise ValueError
    if channel.offer and not isinstance(channel.offered_link().message, Invitation):
        raise ValueError
    return channel
