"""What one seat knows of a bout (ZH7)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import ClassVar, Literal

from fudaba.core.game import State, View
from fudaba.zenshinken.cards import CardSet

Phase = Literal["stance", "open", "link", "flip"]


@dataclass(frozen=True, slots=True, kw_only=True)
class BoutView(View):
    """Pairs are by seat. Cards are listed by id in the set's order, which tells nothing."""

    game: ClassVar[str] = "zenshinken"

    cards: CardSet = field(repr=False, compare=False)
    phase: Phase
    hand: tuple[str, ...]
    deck: tuple[str, ...]
    """The seat's own cards still to be drawn."""
    unseen: tuple[str, ...]
    """The opponent's hand and deck together."""
    hand_sizes: tuple[int, ...]
    deck_sizes: tuple[int, ...]
    stances: tuple[int | None, ...]
    table: tuple[str | None, ...]
    discards: tuple[tuple[str, ...], ...]
    passes: int
    cards_to_draw: int = field(repr=False, compare=False)
    """How many cards the seat would draw if its turn ended now."""
    dealer: Callable[[BoutView, Random], State[BoutView]] = field(repr=False, compare=False)
    """`Bout.dealt`. The rules hand it over, because they import this module and it cannot import them."""

    def deal(self, rng: Random) -> State[BoutView]:
        return self.dealer(self, rng)
