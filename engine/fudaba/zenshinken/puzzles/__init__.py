"""Puzzles of Zenshinken.

Passing and stopping tell nothing (ZH7), so the opponent's next cards may be any that are unseen,
as many in a turn as their hand holds.
"""

from collections.abc import Sequence

from fudaba.core.game import Setup
from fudaba.puzzles.rules import Pairing, PuzzleMining, PuzzleRules
from fudaba.zenshinken.cards import indices
from fudaba.zenshinken.rules import Bout


class BoutPuzzles(PuzzleRules[Bout]):
    package = __name__

    def setup(self, pairing: Pairing) -> Setup:
        if not pairing.decks:
            return pairing.options
        from fudaba.zenshinken.journey.techniques import bout_setup

        return bout_setup(*map(str.split, pairing.decks))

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

    def score(self, state: Bout, seat: int) -> int:
        """The cards played."""
        return (state.cards.decks[seat] ^ state.hands[seat] ^ state.decks[seat]).bit_count()

    def mining(self) -> PuzzleMining[Bout]:
        from fudaba.zenshinken.puzzles.mining import BoutMining

        return BoutMining()
