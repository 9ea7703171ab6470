"""The two kinds of message, as bytes. docs/friends.md has the layout, which a released version never changes."""

from dataclasses import dataclass, replace
from enum import IntEnum
from hashlib import sha256
from typing import Self

from fudaba.core.text import tidy_name
from fudaba.friend import wire
from fudaba.friend.refusals import Reason, Refused
from fudaba.friend.secret import COMMITMENT_SIZE, KEY_SIZE, VALUE_SIZE, Secret

ID_SIZE, CARDS_SIZE, _PREVIOUS_SIZE = 8, 8, 4


class _Kind(IntEnum):
    """The first byte of a message."""

    INVITATION = 0
    TURN = 1
    LAST_TURN = 2
    RESIGNATION = 3


@dataclass(frozen=True, slots=True)
class Greeting:
    commitment: bytes
    name: str

    def body(self) -> bytes:
        return self.commitment + wire.sized(self.name.encode())

    @classmethod
    def take(cls, reader: wire.Reader) -> Self:
        return cls(reader.take(COMMITMENT_SIZE), tidy_name(reader.sized().decode(errors="replace")))


@dataclass(frozen=True, slots=True)
class Invitation:
    """Message 0, from the host."""

    game: int
    cards: bytes
    options: tuple[int, ...]
    host_seat: int
    greeting: Greeting

    @property
    def match(self) -> str:
        return sha256(self.body()).digest()[:ID_SIZE].hex()

    def body(self) -> bytes:
        head = bytes([_Kind.INVITATION, self.game, self.host_seat])
        return head + self.cards + wire.numbers(self.options) + self.greeting.body()


@dataclass(frozen=True, slots=True)
class TurnMessage:
    """The guest sends the odd numbers, and the host the even."""

    match: str
    number: int
    previous: bytes
    """The `fingerprint` of the message that this one answers."""
    value: bytes
    steps: tuple[int, ...] = ()
    """Places in the game's list of words."""
    greeting: Greeting | None = None
    """Only message 1 has this."""
    reveal: Secret | None = None
    resigns: bool = False

    def body(self) -> bytes:
        kind = _Kind.LAST_TURN if self.reveal else _Kind.TURN
        if self.resigns:
            kind = _Kind.RESIGNATION
        head = bytes([kind]) + bytes.fromhex(self.match) + wire.number(self.number) + self.previous + self.value
        middle = self.greeting.body() if self.greeting else wire.numbers(self.steps)
        return head + middle + (self.reveal.key + wire.numbers(self.reveal.deck) if self.reveal else b"")

    def before_resigning(self) -> Self:
        return replace(self, reveal=None, resigns=False)


Message = Invitation | TurnMessage


def number_of(message: Message) -> int:
    return message.number if isinstance(message, TurnMessage) else 0


def fingerprint(message: Message) -> bytes:
    return sha256(message.body()).digest()[:_PREVIOUS_SIZE]


def read(text: str) -> Message:
    """The message in a link or a code. Raises `Refused`."""
    return parse(wire.unwrap(text))


def parse(body: bytes) -> Message:
    reader = wire.Reader(body)
    (kind,) = reader.take(1)
    if kind > max(_Kind):
        raise Refused(Reason.NO_CODE)
    message = _invitation(reader) if kind == _Kind.INVITATION else _turn(reader, kind)
    if reader.rest:
        raise Refused(Reason.ALTERED)
    return message


def _invitation(reader: wire.Reader) -> Invitation:
    game, host_seat = reader.take(2)
    if host_seat > 1:
        raise Refused(Reason.ALTERED)
    return Invitation(game, reader.take(CARDS_SIZE), reader.numbers(), host_seat, Greeting.take(reader))


def _turn(reader: wire.Reader, kind: int) -> TurnMessage:
    turn = TurnMessage(
        reader.take(ID_SIZE).hex(), reader.number(), reader.take(_PREVIOUS_SIZE), reader.take(VALUE_SIZE)
    )
    if turn.number == 1 and kind == _Kind.TURN:
        return replace(turn, greeting=Greeting.take(reader))
    if turn.number <= 1:
        raise Refused(Reason.ALTERED)
    steps = reader.numbers()
    reveal = None if kind == _Kind.TURN else Secret(reader.take(KEY_SIZE), reader.numbers())
    return replace(turn, steps=steps, reveal=reveal, resigns=kind == _Kind.RESIGNATION)
