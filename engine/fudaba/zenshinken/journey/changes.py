"""What a drill or a mastery does to a technique."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from fudaba.zenshinken.cards import LANE_BITS, LOWER, STANCES, UPPER, USUAL_LANES, Technique

Change = Callable[[Technique], Technique]
LINK_TO = "to"


def _marked(marks: int, card: Technique) -> Technique:
    return replace(card, marks=card.marks | marks)


def _linked(stance: int, card: Technique) -> Technique:
    return replace(card, link=stance)


def _running_water(card: Technique) -> Technique:
    return replace(card, stance=0, link=0) if card.link is None else card


def _deep_roots(card: Technique) -> Technique:
    return replace(card, stance=card.stance & LOWER, link=None if card.link is None else card.link & LOWER)


def _iron_wall(card: Technique) -> Technique:
    return _marked(USUAL_LANES | LANE_BITS["top"], card) if card.link is None else card


def _heaven_and_earth(card: Technique) -> Technique:
    """It gains the nearer outer lane, or the other if it has that one. The middle goes by its stance."""
    if card.link is None or card.marks.bit_count() > 1:
        return card
    rises = card.marks in (LANE_BITS["high"], LANE_BITS["bottom"])
    if card.marks == LANE_BITS["middle"]:
        rises = bool(card.stance & UPPER)
    return _marked(LANE_BITS["top" if rises else "bottom"], card)


CHANGES: Mapping[str, Change] = {
    **{lane: partial(_marked, bit) for lane, bit in LANE_BITS.items()},
    **{f"{LINK_TO}{digits}": partial(_linked, stance) for stance, digits in enumerate(STANCES)},
    "chain": _running_water,
    "loop": _deep_roots,
    "wall": _iron_wall,
    "pierce": _heaven_and_earth,
}
"""The last four are the masteries, by their kind."""
