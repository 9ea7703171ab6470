"""One side's secret, and all that follows from it. The only primitive is HMAC-SHA-256."""

import hmac
import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from fudaba.friend import wire

KEY_SIZE = VALUE_SIZE = 16
COMMITMENT_SIZE = 32


@dataclass(frozen=True, slots=True, repr=False)
class Secret:
    key: bytes
    deck: tuple[int, ...]
    """Places in the card set; empty in a game without deck building."""

    @classmethod
    def fresh(cls, deck: tuple[int, ...], key: bytes | None = None) -> Self:
        return cls(key or os.urandom(KEY_SIZE), deck)

    def commitment(self, seat: int) -> bytes:
        """It includes the seat, so that copying the other side's commitment is of no use."""
        return self._keyed(b"commit", wire.number(seat), wire.numbers(self.deck))

    def value(self, opening: bytes, number: int) -> bytes:
        """The random value of a message. No move changes it, so answering a link twice gives the same one."""
        return self._keyed(b"value", opening, wire.number(number))[:VALUE_SIZE]

    def draw(self, value: bytes, count: int, outcomes: Sequence[str]) -> str:
        """`value` is the other side's, and `count` is how many cards this side has drawn before."""
        return _pick(self._keyed(b"draw", value, wire.number(count)), outcomes)

    def _keyed(self, *parts: bytes) -> bytes:
        return hmac.digest(self.key, b"".join(parts), "sha256")


def toss(first: bytes, second: bytes, outcomes: Sequence[str]) -> str:
    """A draw that belongs to neither side, from a value of each."""
    return _pick(hmac.digest(first, b"toss" + second, "sha256"), outcomes)


def _pick(digest: bytes, outcomes: Sequence[str]) -> str:
    return outcomes[int.from_bytes(digest) % len(outcomes)]
