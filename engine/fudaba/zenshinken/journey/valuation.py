"""How well one deck should do against another, without playing. docs/journeys.md gives the formula."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from fudaba.journey.rules import Deck
from fudaba.zenshinken.cards import USUAL_LANES, Technique
from fudaba.zenshinken.journey.techniques import technique
from fudaba.zenshinken.rules import HAND_SIZE

# In log-odds, from a logistic fit to simulated bouts between strong players.
_FOR_FLOW, _FOR_FOLLOW_UP, _FOR_FOCUS, _FOR_REACH, _FOR_WIDTH = 0.44, 2.19, 0.18, 0.135, 0.58
_STAY_OF_A_CLOSER = 1.6
"""A card with no link ends every chain that it is in, so it is more often the one left on the table."""


class _Shape(NamedTuple):
    """All that the valuation needs of a deck. The tables are by marks."""

    links: Counter[int]
    follow_ups: dict[int, float]
    """The sum, over linking cards, of the chance that the rest of the hand has a card to link into."""
    guards: dict[int, float]
    """How likely each is to be on the table."""
    worth: float
    """The part that is the same against any deck."""


@lru_cache(maxsize=512)
def _shape(deck: Deck) -> _Shape:
    cards = [technique(word) for word in deck]
    of_stance = Counter(card.stance for card in cards)
    stays = [1 if card.link is not None else _STAY_OF_A_CLOSER for card in cards]
    links, all_stays = Counter[int](), sum(stays)
    follow_ups: dict[int, float] = {}
    guards: dict[int, float] = {}
    for card, stay in zip(cards, stays, strict=True):
        guards[card.marks] = guards.get(card.marks, 0) + stay / all_stays
        if card.link is not None:
            followers = of_stance[card.link] - (card.link == card.stance)
            follow_up = 1 - (1 - followers / (len(cards) - 1)) ** (HAND_SIZE - 1)
            follow_ups[card.marks] = follow_ups.get(card.marks, 0) + follow_up
            links[card.marks] += 1
    worth = (
        _FOR_FOLLOW_UP * sum(follow_ups.values()) / max(1, links.total())
        + _FOR_FOCUS * sum(n * n for n in of_stance.values()) / len(cards)
        + _FOR_REACH * sum(n for marks, n in links.items() if marks & ~USUAL_LANES)
        + _FOR_WIDTH * sum(chance * marks.bit_count() for marks, chance in guards.items())
    )
    return _Shape(links, follow_ups, guards, worth)


def links(deck: Deck) -> int:
    return _shape(deck).links.total()


def followers(deck: Deck, card: Technique) -> int:
    """How many of a deck's cards it links into."""
    return sum(technique(word).stance == card.link for word in deck)


def strikes(marks: int, other: Deck) -> float:
    """How often a card with these marks is a clean hit on the other deck's table card."""
    return sum(chance for guard, chance in _shape(other).guards.items() if marks & ~guard)


def stops(marks: int, other: Deck) -> float:
    """The share of the other deck's linking cards that a table card with these marks blocks."""
    theirs = _shape(other).links
    return sum(n for each, n in theirs.items() if not each & ~marks) / max(1, theirs.total())


def hit_rate(deck: Deck, other: Deck) -> float:
    """How often one of a deck's linking cards is a clean hit on the other deck's table card."""
    own = _shape(deck).links
    return sum(n * strikes(marks, other) for marks, n in own.items()) / max(1, own.total())


def _flow(own: _Shape, other: _Shape) -> float:
    pairs = own.follow_ups.items()
    return sum(
        [chance * follow_up for guard, chance in other.guards.items() for marks, follow_up in pairs if marks & ~guard]
    )


def advantage(deck: Deck, other: Deck) -> float:
    """In log-odds of winning, between equal players and apart from the first turn."""
    own, theirs = _shape(deck), _shape(other)
    return _FOR_FLOW * (_flow(own, theirs) - _flow(theirs, own)) + own.worth - theirs.worth
