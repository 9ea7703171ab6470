"""Greedy: plays its longest chain, and stands where its hand would chain longest if everything hit."""

from random import Random

from fudaba.zenshinken.cards import CardSet, Technique, indices
from fudaba.zenshinken.rules import FLIP_MOVES, STANCE_MOVES
from fudaba.zenshinken.view import BoutView


def greedy(view: BoutView, rng: Random) -> str:
    cards, hand = view.cards, view.cards.pile(view.hand)
    opposing = view.table[1 - view.seat]
    guard = cards[opposing] if opposing else None

    def length(move: str) -> int:
        if move in STANCE_MOVES:
            return _longest(cards, hand, STANCE_MOVES[move], None, all_hit=True)
        if move in FLIP_MOVES:
            return _longest(cards, hand, (view.stances[view.seat] or 0) ^ FLIP_MOVES[move], None, all_hit=True)
        return 0 if move == "end" else _chain(cards, hand, cards.index_of[move], guard, all_hit=False)

    return max(view.moves, key=lambda move: (length(move), rng.random()))


def _longest(cards: CardSet, hand: int, stance: int, guard: Technique | None, all_hit: bool) -> int:
    openers = indices(hand & cards.of_stance[stance])
    return max((_chain(cards, hand, index, guard, all_hit) for index in openers), default=0)


def _chain(cards: CardSet, hand: int, index: int, guard: Technique | None, all_hit: bool) -> int:
    card = cards.techniques[index]
    if card.link is None or not (all_hit or card.through(guard)):
        return 1
    return 1 + _longest(cards, hand ^ 1 << index, card.link, guard, all_hit)
