"""What the cards that a seat has left amount to, wherever they lie.

A link is live while its owner still has a card that could follow it. A closer is a card with no link.
"""

from functools import lru_cache
from typing import NamedTuple

from fudaba.zenshinken.cards import CardSet, lane_bits

ByLane = tuple[tuple[int, int], ...]
"""Each lane's bit, with a count."""


class Remaining(NamedTuple):
    stage: int
    """From 3 with many cards left, down to 0."""
    links: int
    live: int
    threats: ByLane
    """Live links with a mark in the lane."""
    gaps: ByLane
    """Closers with no mark in the lane."""
    striking: int
    """The lanes in which a live link has a mark."""
    unguarded: int
    """The lanes that some card leaves open."""


@lru_cache(maxsize=1 << 13)
def remaining(cards: CardSet, pile: int) -> Remaining:
    linking_to, marked_in = _tables(cards)
    links = live = 0
    for followers, leaders in zip(cards.of_stance, linking_to, strict=True):
        links |= pile & leaders
        if pile & followers:
            live |= pile & leaders
    threats = tuple([(lane, min(3, (live & marked).bit_count())) for lane, marked in marked_in])
    gaps = tuple([(lane, min(3, (pile & ~links & ~marked).bit_count())) for lane, marked in marked_in])
    striking = sum([lane for lane, marked in marked_in if live & marked])
    unguarded = sum([lane for lane, marked in marked_in if pile & ~marked])
    return Remaining(min(3, (pile.bit_count() - 1) // 3), links, live, threats, gaps, striking, unguarded)


@lru_cache(maxsize=8)
def _tables(cards: CardSet) -> tuple[list[int], list[tuple[int, int]]]:
    """The cards that link to each stance, and those with a mark in each lane."""
    techniques, stances = cards.techniques, range(len(cards.of_stance))
    return (
        [cards.pile(card.id for card in techniques if card.link == stance) for stance in stances],
        [(lane, cards.pile(card.id for card in techniques if card.marks & lane)) for lane in lane_bits(cards.lanes)],
    )
