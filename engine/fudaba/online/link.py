"""The link of an online match: a message, and the key with which its sender signs."""

from dataclasses import dataclass
from typing import Self

from fudaba.friend import Reason, Refused, wire
from fudaba.friend.messages import ID_SIZE, Invitation, Message, parse

PUBLIC_SIZE = 32

# The first byte of a body. Messages have the lowest values.
_LIVE_OFFER, _LIVE_ANSWER, _ONLINE_LINK = 16, 17, 32


@dataclass(frozen=True, slots=True)
class OnlineLink:
    message: Message
    public: str
    mode_changes: int = 0
    """The sender's `Channel.mode_changes`."""
    cards: bytes = b""
    """A packed card set, if it is small enough for a link."""
    pieces: int = 0
    """Or else, in how many pieces the relays hold it."""

    @property
    def match(self) -> str:
        return self.message.match

    @property
    def code(self) -> str:
        return wire.wrap(self.body())

    def body(self) -> bytes:
        head = bytes([_ONLINE_LINK]) + bytes.fromhex(self.public) + wire.number(self.mode_changes)
        return head + wire.sized(self.message.body()) + wire.number(self.pieces) + self.cards

    @classmethod
    def parse(cls, body: bytes) -> Self:
        """Raises `Refused`."""
        reader = wire.Reader(body[1:])
        public, mode_changes, message = reader.take(PUBLIC_SIZE).hex(), reader.number(), parse(reader.sized())
        pieces = reader.number()
        return cls(message, public, mode_changes, reader.rest, pieces)


def read_link(text: str) -> OnlineLink | Message:
    """Whatever a friend's link or code can hold. Raises `Refused`."""
    reader = wire.Reader(body := wire.unwrap(text))
    (kind,) = reader.take(1)
    if kind == _ONLINE_LINK:
        return OnlineLink.parse(body)
    if kind not in (_LIVE_OFFER, _LIVE_ANSWER):
        return parse(body)
    # Release 0.1.0 made these to set up WebRTC. An invitation inside one is still good.
    reader.take(1 + ID_SIZE)
    if kind == _LIVE_OFFER and (enclosed := reader.sized()) and isinstance(message := parse(enclosed), Invitation):
        return message
    raise Refused(Reason.LIVE)
