"""Puzzles of Zenshinken.

Passing and stopping tell nothing (ZH7), so the opponent's next cards may be any that are unseen,
as many in a turn as their hand holds.
"""

from collections.abc import Hashable, Iterator, Sequence

from fudaba.opponents.tactics import Line, after
from fudaba.puzzles.rules import Kind, PuzzleRules
from fudaba.zenshinken.cards import indices
from fudaba.zenshinken.rules import HAND_SIZE, Bout

_MOST_PASSES = 1
"""With more passes behind it, a puzzle would turn on the rule for a drawn bout."""


class BoutPuzzles(PuzzleRules[Bout]):
    package = __name__
    matches_mined = (7000, 3000, 3000)
    difficulties = ((1, 1.9), (3, 4.7), (5.3, 99))

    def conceivable(self, state: Bout) -> Sequence[str]:
        seat = state.to_move
        if state.drawing:
            return state.legal_moves()[:1]  # They all look alike from across the table.
        if not state.hands[seat] or not state.decks[seat]:
            return state.legal_moves()
        holding_all = state.copy()
        holding_all.hands[seat] |= state.decks[seat]
        return holding_all.legal_moves()

    def make_possible(self, state: Bout, step: str) -> None:
        seat, index = state.to_move, state.cards.index_of.get(step)
        pile = state.decks[seat] if state.drawing else state.hands[seat]
        if index is not None and not pile & (1 << index):
            exchanged = (1 << index) | (1 << indices(pile)[0])
            state.hands[seat] ^= exchanged
            state.decks[seat] ^= exchanged

    def ended_turn(self, before: Bout, after: Bout) -> bool:
        return before.to_move != after.to_move

    def prospects(self, state: Bout) -> Iterator[tuple[Kind, int]]:
        seat = state.to_move
        if state.phase != "open" or state.passes > _MOST_PASSES or len(state.legal_moves()) == 1:
            return
        own, other = ((state.hands[each] | state.decks[each]).bit_count() for each in (seat, 1 - seat))
        for turns in (1, 2, 3):
            if 3 <= own <= HAND_SIZE + (turns - 1) * 2:
                yield "win", turns
        for turns in (1, 2):
            if 2 <= other <= HAND_SIZE + (turns - 1) * 2:
                yield "hold", turns

    def main_choice(self, state: Bout, line: Line) -> Hashable:
        return _plays(line)

    def idea(self, state: Bout, kind: Kind, right: Sequence[Line], wrong: Sequence[Line]) -> str:
        if not any(_plays(line) for line in right):
            return "wait"
        if all(_stops_short(state, line) for line in right):
            return "restraint"
        reached = [after(state, line) for line in right]
        if any(each.result is not None for each in reached):
            return "chain"
        if all(each.drawing for each in reached) and kind == "win":
            return "draw"
        if kind == "hold":
            return "guard"
        left = {each.hands[state.to_move] for each in reached}
        others = [line for line in wrong if _plays(line) not in map(_plays, right) and not _stops_short(state, line)]
        if not others:
            return "stance"
        return "guard" if any(after(state, line).hands[state.to_move] in left for line in others) else "reserve"


def _plays(line: Line) -> Line:
    return tuple(move for move in line if move.startswith("play"))


def _stops_short(state: Bout, line: Line) -> bool:
    return "end" in line and len(after(state, _plays(line)).legal_moves()) > 1
