"""What one event says, as bytes. docs/friends.md has the layout, which a released version never changes."""

from dataclasses import dataclass
from enum import IntEnum
from hashlib import sha256

from fudaba.friend import Reason, Refused, TurnMessage, wire
from fudaba.friend.messages import Message, number_of, parse
from fudaba.online.line import Remark, Stamp
from fudaba.online.ticket import PUBLIC_SIZE, Ticket

_MARK_SIZE = 8
_MOST = 100_000
"""No honest count comes near this, and any up to it can be stored and sent on."""


class _Kind(IntEnum):
    LATEST = 0
    KNOCK = 1
    SEAT = 2
    PIECE = 3
    REMARK = 4
    OFFER = 5


@dataclass(frozen=True, slots=True)
class Latest:
    """A side's latest message. The sides take turns, so the friend never needs an earlier one."""

    message: Message
    switches: int
    done: bool
    """Whether the sender has checked the match, and so needs nothing more."""

    @property
    def stamp(self) -> Stamp:
        return Stamp(number_of(self.message), self.switches)


@dataclass(frozen=True, slots=True)
class Knock:
    """Asks for the seat."""

    public: str
    place: int
    enclosed: str
    """A `Latest`, encrypted so that only the inviter can read it."""


@dataclass(frozen=True, slots=True)
class Seat:
    """Tells every reader of the link who has the seat."""

    reply: bytes
    """The `reply_mark` of message 1."""
    public: str
    """Empty while that player uses only links."""


@dataclass(frozen=True, slots=True)
class Piece:
    place: int
    data: bytes


Letter = Latest | Knock | Seat | Piece | Remark | Ticket
"""A ticket offers a rematch."""


def reply_mark(reply: TurnMessage) -> bytes:
    """Not its fingerprint, with which a reader of the link could forge the next message."""
    return sha256(b"seat" + reply.body()).digest()[:_MARK_SIZE]


def body_of(letter: Letter) -> bytes:
    match letter:
        case Latest(message, switches, done):
            return bytes([_Kind.LATEST, done]) + wire.number(switches) + message.body()
        case Knock(public, place, enclosed):
            return bytes([_Kind.KNOCK]) + bytes.fromhex(public) + wire.number(place) + enclosed.encode()
        case Seat(reply, public):
            return bytes([_Kind.SEAT]) + reply + bytes.fromhex(public)
        case Piece(place, data):
            return bytes([_Kind.PIECE]) + wire.number(place) + data
        case Remark():
            return bytes([_Kind.REMARK]) + b"".join(map(wire.number, letter))
        case Ticket():
            return bytes([_Kind.OFFER]) + letter.body()


def letter_in(body: bytes) -> Letter | None:
    """None if it is damaged, or of a kind that a later version has added."""
    try:
        return _parsed(wire.Reader(body))
    except Refused:
        return None


def _parsed(reader: wire.Reader) -> Letter | None:
    def count() -> int:
        if (number := reader.number()) > _MOST:
            raise Refused(Reason.ALTERED)
        return number

    match reader.take(1)[0]:
        case _Kind.LATEST:
            done, switches = bool(reader.take(1)[0]), count()
            message = parse(reader.rest)
            return Latest(message, switches, done) if number_of(message) <= _MOST else None
        case _Kind.KNOCK:
            return Knock(reader.take(PUBLIC_SIZE).hex(), count(), reader.rest.decode("ascii", "replace"))
        case _Kind.SEAT:
            return Seat(reader.take(_MARK_SIZE), reader.take(PUBLIC_SIZE).hex() if reader.rest else "")
        case _Kind.PIECE:
            return Piece(count(), reader.rest)
        case _Kind.REMARK:
            return Remark(count(), count(), count())
        case _Kind.OFFER:
            return Ticket.parse(reader.rest)
    return None
