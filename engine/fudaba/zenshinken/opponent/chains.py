"""How far a hand can chain. `lanes` has a bit for each lane that the opposing table card leaves open."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fudaba.opponents.tactics import after
from fudaba.zenshinken.cards import LANE_BITS, CardSet, indices
from fudaba.zenshinken.rules import NONE, Bout

ALL_LANES = sum(LANE_BITS.values())
FLIPS = (0, 1, 1, 2)
"""`FLIPS[a ^ b]` is the number of flips between the stances a and b."""


def open_lanes(bout: Bout, seat: int) -> int:
    """Where this seat can be hit."""
    tabled = bout.table[seat]
    return 0 if tabled == NONE else bout.cards.lanes & ~bout.cards.techniques[tabled].marks


def holds_back(bout: Bout, moves: Sequence[str]) -> bool:
    """Whether the line passes, or ends a chain, while a card could be played."""
    return "end" in moves and len(after(bout, moves[: moves.index("end")]).legal_moves()) > 1


@lru_cache(maxsize=1 << 14)
def longest(cards: CardSet, hand: int, stance: int, lanes: int) -> int:
    return max([0] + [chain(cards, hand, card, lanes) for card in indices(hand & cards.of_stance[stance])])


def chain(cards: CardSet, hand: int, index: int, lanes: int) -> int:
    """The length of the longest chain that starts with this card."""
    card = cards.techniques[index]
    if card.link is None or not card.marks & lanes:
        return 1
    return 1 + longest(cards, hand ^ (1 << index), card.link, lanes)


def endings(cards: CardSet, hand: int, stance: int, lanes: int) -> list[tuple[int, int]]:
    """For each chain, be it cut short or not: the hand that is left, and the marks of its last card."""
    found = []
    for index in indices(hand & cards.of_stance[stance]):
        card, rest = cards.techniques[index], hand ^ (1 << index)
        found.append((rest, card.marks))
        if card.link is not None and card.marks & lanes:
            found += endings(cards, rest, card.link, lanes)
    return found


class Outlook(NamedTuple):
    """What a hand could do from one stance."""

    chain: int = 0
    guarded: int = 0
    """The longest chain that ends on a card with several marks."""
    at_best: int = 0
    """The longest chain if every card hit."""
    links: tuple[tuple[int, bool], ...] = ()
    """For each card that links: how many could follow it, and whether it would hit."""
    last_marks: frozenset[int] = frozenset()
    """The marks of each card that a chain could end on."""


_NOTHING = Outlook()


@lru_cache(maxsize=1 << 15)
def outlook(cards: CardSet, hand: int, stance: int, lanes: int) -> Outlook:
    if not hand & cards.of_stance[stance]:
        return _NOTHING
    chains = [((hand ^ rest).bit_count(), marks) for rest, marks in endings(cards, hand, stance, lanes)]
    guarded = max([0] + [length for length, marks in chains if marks.bit_count() > 1])
    links = [
        (min(2, ((hand ^ (1 << index)) & cards.of_stance[card.link]).bit_count()), (card.marks & lanes) > 0)
        for index in indices(hand & cards.of_stance[stance])
        if (card := cards.techniques[index]).link is not None
    ]
    at_best = longest(cards, hand, stance, ALL_LANES) if links else 1
    return Outlook(max(chains)[0], guarded, at_best, tuple(links), frozenset([marks for _length, marks in chains]))


@lru_cache(maxsize=1 << 15)
def turns_to_empty(cards: CardSet, hand: int, stance: int, lanes: int) -> int:
    """With no more draws and the same lanes open throughout."""
    rests = [rest for rest, _marks in endings(cards, hand, stance, lanes)]
    if 0 in rests:
        return 1
    if rests:
        return 1 + min(turns_to_empty(cards, rest, stance ^ flip, lanes) for rest in rests for flip in (0, 1, 2))
    near = [stance ^ flip for flip in (1, 2) if hand & cards.of_stance[stance ^ flip]] or [stance ^ 1]
    return 1 + min(turns_to_empty(cards, hand, other, lanes) for other in near)
