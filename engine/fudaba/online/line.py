"""What one side keeps about the online play of one match."""

import os
import re
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple, Self

from fudaba.formats.stored import read_stored, stored
from fudaba.friend import Side
from fudaba.friend.messages import fingerprint

FORMAT = 1
KEY_SIZE = 32
REMARKS_A_TURN = 3

_KEY = re.compile("[0-9a-f]{64}")
_MOST = 1 << 21
"""A message has no room for this number."""


class Stamp(NamedTuple):
    """How the friend plays, as of one of their messages. The greatest that has been seen is in force."""

    number: int = 0
    switches: int = 0

    @property
    def by_link(self) -> bool:
        return self.switches % 2 == 1


class Remark(NamedTuple):
    """One of the fixed greetings. The greatest is the latest."""

    number: int = 0
    """Of the last message that its sender had."""
    nth: int = 0
    """It counts from 1 within that turn."""
    phrase: int = 0


@dataclass(frozen=True, kw_only=True)
class Line:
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
    place: int = -1
    """How many others had knocked before this side did; negative until it has looked."""
    confirmed: bool = False
    """Whether the friend is known to have our public key."""
    taken: bool = False
    """Whether somebody else has accepted the invitation, so that this copy of the match can never go on."""
    listening: bool = True
    """False if the player has chosen links. No relay is then contacted."""
    switches: int = 0
    """How often this side has passed between relays and links, by choice or by need. It is odd while on links."""
    theirs: Stamp = Stamp()  # noqa: RUF009 - a tuple
    acknowledged: str = ""
    """The fingerprint of the last of our messages that a relay has taken."""
    receipt: bool = False
    """Whether the friend has said that they have the end of the match."""
    said: Remark = Remark()  # noqa: RUF009
    heard: Remark = Remark()  # noqa: RUF009
    offer: str = ""
    """The friend's ticket for a rematch, in hexadecimal."""
    rematch: str = ""
    """The id of the rematch that this side has offered or accepted."""

    @classmethod
    def fresh(cls, series: str) -> Self:
        return cls(key=os.urandom(KEY_SIZE).hex(), series=series)

    @property
    def on_links(self) -> bool:
        return self.switches % 2 == 1

    @property
    def is_in_use(self) -> bool:
        return self.listening and not self.taken

    @property
    def cut_off(self) -> bool:
        return self.listening and self.on_links

    def switched(self, *, to_links: bool) -> Self:
        return replace(self, switches=self.switches + (self.on_links != to_links))

    def turned(self, *, on: bool) -> Self:
        """The player's own choice. Without a peer, turning it on makes this side the inviter."""
        line = self.switched(to_links=not on)
        return replace(line, listening=on, inviter=self.inviter or (on and not self.peer))

    def with_peer(self, public: str, stamp: Stamp) -> Self:
        """Having been given the friend's key by link, this side must now make its own known."""
        return replace(self, peer=public, theirs=stamp, confirmed=False, acknowledged="")

    def has_sent(self, side: Side) -> bool:
        return self.acknowledged == fingerprint(side.latest).hex()

    def awaits_rematch(self, side: Side) -> bool:
        """Whether this is a rematch that has been offered through the match before it, and not yet accepted."""
        return self.series != side.id and not side.turns

    def needs_link(self, side: Side) -> bool:
        """Whether the relays cannot be counted on to bring our latest message to the friend."""
        if self.receipt:
            return False
        if not self.peer:
            return self.on_links or not self.awaits_rematch(side)
        return not self.listening or self.theirs.by_link or (self.cut_off and not self.has_sent(side))

    def remarking(self, side: Side, phrase: int) -> Self:
        return replace(self, said=Remark(len(side.turns), self._remarks(side) + 1, phrase))

    def may_remark(self, side: Side) -> bool:
        return self._remarks(side) < REMARKS_A_TURN

    def _remarks(self, side: Side) -> int:
        return self.said.nth if self.said.number == len(side.turns) else 0

    def joined(self, other: Self) -> Self:
        """All that two copies know. Of copies with different keys, one that the friend has confirmed is kept."""
        if self.key != other.key or (self.peer and other.peer and self.peer != other.peer):
            return other if other.confirmed and not self.confirmed else self
        return replace(
            self,
            switches=max(self.switches, other.switches),
            listening=other.listening if other.switches > self.switches else self.listening,
            public=self.public or other.public,
            peer=self.peer or other.peer,
            inviter=self.inviter or other.inviter,
            place=max(self.place, other.place),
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
def read_line(text: str) -> Line:
    """Raises `BadRecord`."""
    return read_stored(text, FORMAT, _restored)


def _restored(fields: dict[str, Any]) -> Line:
    for name, kind in (("theirs", Stamp), ("said", Remark), ("heard", Remark)):
        fields[name] = kind(*fields[name])
    line = Line(**fields)
    numbers = (line.place + 1, line.switches, *line.theirs, *line.said, *line.heard)
    typed = all(type(value) is type(getattr(Line, name)) for name, value in vars(line).items())
    keys = (line.key, *filter(None, (line.public, line.peer)))
    if not (typed and all(map(_KEY.fullmatch, keys)) and all(type(n) is int and 0 <= n < _MOST for n in numbers)):
        raise ValueError
    bytes.fromhex(line.offer)
    return line
