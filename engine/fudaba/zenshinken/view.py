"""What one seat knows of a bout (ZH7)."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, ClassVar, Literal

from fudaba.core.game import View
from fudaba.zenshinken.cards import CardSet

if TYPE_CHECKING:
    from fudaba.zenshinken.rules import Bout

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

    def deal(self, rng: Random) -> Bout:
        from fudaba.zenshinken.rules import Bout  # The rules import this module to build views.

        return Bout.fitting(self, rng.sample(self.unseen, self.hand_sizes[1 - self.seat]))
