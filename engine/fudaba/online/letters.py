"""What one event says, as bytes. docs/friends.md has the layout, which a released version never changes."""

from dataclasses import dataclass
from enum import IntEnum
from hashlib import sha256

from fudaba.friend import Reason, Refused, TurnMessage, wire
from fudaba.friend.messages import Message, number_of, parse
from fudaba.online.channel import Emote, Mode
from fudaba.online.link import PUBLIC_SIZE, OnlineLink

_MARK_SIZE = 8
_MOST = 100_000
"""A letter with a larger number is refused. No honest match comes near it, and the wire format holds far more."""


class _Kind(IntEnum):
    LATEST_MESSAGE = 0
    SEAT_REQUEST = 1
    SEAT_GIVEN = 2
    CARDS_PIECE = 3
    EMOTE = 4
    OFFER = 5


@dataclass(frozen=True, slots=True)
class LatestMessage:
    """A side's latest message. The sides take turns, so the friend never needs an earlier one."""

    message: Message
    mode_changes: int
    done: bool
    """Whether the sender has checked the match, and so needs nothing more."""

    @property
    def mode(self) -> Mode:
        return Mode(number_of(self.message), self.mode_changes)


@dataclass(frozen=True, slots=True)
class SeatRequest:
    """Asks for the seat."""

    public: str
    queue_place: int
    enclosed: str
    """A `LatestMessage`, encrypted so that only the inviter can read it."""


@dataclass(frozen=True, slots=True)
class SeatGiven:
    """Tells every reader of the link who has the seat."""

    reply: bytes
    """The `reply_mark` of message 1."""
    public: str
    """That player's public key. It is empty while they use only links."""


@dataclass(frozen=True, slots=True)
class CardsPiece:
    place: int
    data: bytes


Letter = LatestMessage | SeatRequest | SeatGiven | CardsPiece | Emote | OnlineLink
"""As a letter, an `OnlineLink` offers a rematch."""


def reply_mark(reply: TurnMessage) -> bytes:
    """Identifies message 1. Its fingerprint would too, but would let a reader of the link forge message 2."""
    return sha256(b"seat" + reply.body()).digest()[:_MARK_SIZE]


def body_of(letter: Letter) -> bytes:
    match letter:
        case LatestMessage(message, mode_changes, done):
            return bytes([_Kind.LATEST_MESSAGE, done]) + wire.number(mode_changes) + message.body()
        case SeatRequest(public, place, enclosed):
            return bytes([_Kind.SEAT_REQUEST]) + bytes.fromhex(public) + wire.number(place) + enclosed.encode()
        case SeatGiven(reply, public):
            return bytes([_Kind.SEAT_GIVEN]) + reply + bytes.fromhex(public)
        case CardsPiece(place, data):
            return bytes([_Kind.CARDS_PIECE]) + wire.number(place) + data
        case Emote():
            return bytes([_Kind.EMOTE]) + b"".join(map(wire.number, letter))
        case OnlineLink():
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
        case _Kind.LATEST_MESSAGE:
            done, mode_changes = bool(reader.take(1)[0]), count()
            message = parse(reader.rest)
            return LatestMessage(message, mode_changes, done) if number_of(message) <= _MOST else None
        case _Kind.SEAT_REQUEST:
            return SeatRequest(reader.take(PUBLIC_SIZE).hex(), count(), reader.rest.decode("ascii", "replace"))
        case _Kind.SEAT_GIVEN:
            return SeatGiven(reader.take(_MARK_SIZE), reader.take(PUBLIC_SIZE).hex() if reader.rest else "")
        case _Kind.CARDS_PIECE:
            return CardsPiece(count(), reader.rest)
        case _Kind.EMOTE:
            return Emote(count(), count(), count())
        case _Kind.OFFER:
            return OnlineLink.parse(reader.rest)
    return None
