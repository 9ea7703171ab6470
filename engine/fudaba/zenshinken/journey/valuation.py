"""How well one deck should do against another, without playing. docs/journeys.md gives the formula."""

from collections import Counter
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from fudaba.journey.rules import Deck
from fudaba.zenshinken.journey.techniques import pool
from fudaba.zenshinken.rules import HAND_SIZE

# In log-odds, from a logistic fit to simulated bouts between strong players.
_WORTH_OF_FLOW = 3.07
_WORTH_OF_FOCUS = 0.26
_STAY_OF_A_CLOSER = 1.6
"""A card with no link ends every chain that it is in, so it is more often the one left on the table."""


class _Shape(NamedTuple):
    """All that the valuation needs of a deck. The tables are by marks."""

    links: Counter[int]
    follow_ups: dict[int, float]
    """The sum, over linking cards, of the chance that the rest of the hand has a card to link into."""
    guards: dict[int, float]
    """How likely each is to be on the table."""
    focus: float
    """How many of its cards share a card's stance, on average."""


@lru_cache(maxsize=256)
def _shape(deck: Deck) -> _Shape:
    cards = [pool()[card] for card in deck]
    of_stance = Counter(card.stance for card in cards)
    stays = [1 if card.link is not None else _STAY_OF_A_CLOSER for card in cards]
    shape = _Shape(Counter(), {}, {}, sum(n * n for n in of_stance.values()) / len(cards))
    for card, stay in zip(cards, stays, strict=True):
        shape.guards[card.marks] = shape.guards.get(card.marks, 0) + stay / sum(stays)
        if card.link is not None:
            followers = of_stance[card.link] - (card.link == card.stance)
            follow_up = 1 - (1 - followers / (len(cards) - 1)) ** (HAND_SIZE - 1)
            shape.follow_ups[card.marks] = shape.follow_ups.get(card.marks, 0) + follow_up
            shape.links[card.marks] += 1
    return shape


def links(deck: Deck) -> int:
    return _shape(deck).links.total()


def hit_rate(deck: Deck, other: Deck) -> float:
    """How often one of a deck's linking cards is a clean hit on the other deck's table card."""
    own, guards = _shape(deck).links, _shape(other).guards
    hits = sum(n * chance for marks, n in own.items() for guard, chance in guards.items() if marks & ~guard)
    return hits / max(1, own.total())


def _flow(own: _Shape, other: _Shape) -> float:
    """The square root makes one guard that stops nearly everything count for more than several that stop a little."""
    return sum(
        chance * sqrt(sum(follow_up for marks, follow_up in own.follow_ups.items() if marks & ~guard))
        for guard, chance in other.guards.items()
    )


def advantage(deck: Deck, other: Deck) -> float:
    """In log-odds of winning, between equal players and apart from the first turn."""
    own, theirs = _shape(deck), _shape(other)
    return _WORTH_OF_FLOW * (_flow(own, theirs) - _flow(theirs, own)) + _WORTH_OF_FOCUS * (own.focus - theirs.focus)
