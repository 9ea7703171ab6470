"""How well one deck should do against another, without playing."""

from fudaba.journey.rules import Deck
from fudaba.zenshinken.journey.techniques import pool


def hit_rate(deck: Deck, other: Deck) -> float:
    """The share of a deck's links that a clean hit would open, against a table card drawn from the other deck."""
    cards = pool()
    hits = [bool(cards[a].through(cards[b])) for a in deck if cards[a].link is not None for b in other]
    return sum(hits) / max(1, len(hits))


def links(deck: Deck) -> int:
    return sum(pool()[card].link is not None for card in deck)


def advantage(deck: Deck, other: Deck) -> float:
    return (links(deck) * hit_rate(deck, other) - links(other) * hit_rate(other, deck)) / 3
