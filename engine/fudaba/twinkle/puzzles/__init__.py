"""Puzzles of Twinkle Master. The opposing deck is hidden, so they may summon any card that a legal deck could hold."""

from collections import Counter
from collections.abc import Sequence

from fudaba.core.game import Setup
from fudaba.puzzles.rules import Pairing, PuzzleMining, PuzzleRules
from fudaba.twinkle.cards import PER_ATTRIBUTE
from fudaba.twinkle.field import NOWHERE
from fudaba.twinkle.squares import SIDES, SQUARES_IN
from fudaba.twinkle.view import Battle


class BattlePuzzles(PuzzleRules[Battle]):
    package = __name__

    def setup(self, pairing: Pairing) -> Setup:
        return pairing.options | {"decks": [deck.split() for deck in pairing.decks]}

    def conceivable(self, state: Battle) -> Sequence[str]:
        if state.phase != "summon":
            return state.legal_moves()
        seat, cards = state.to_move, state.cards
        seen = {*state.graves[seat], *(state.at[square].id for square in SQUARES_IN[state.occupied & SIDES[seat]])}
        counts = Counter(cards[card].attribute for card in seen)
        unseen = (card for card in cards if card.id not in seen and counts[card.attribute] < PER_ATTRIBUTE)
        return [cards.draw_of[card.id] for card in unseen]

    def make_possible(self, state: Battle, step: str) -> None:
        seat, by_draw = state.to_move, state.cards.by_draw
        if state.phase == "summon" and step not in (deck := state.decks[seat]):
            spare = next(draw for draw in deck if by_draw[draw].attribute == by_draw[step].attribute)
            deck = tuple(step if draw == spare else draw for draw in deck)
            state.decks = (state.decks[0], deck) if seat else (deck, state.decks[1])

    def ended_turn(self, before: Battle, after: Battle) -> bool:
        return before.actor != NOWHERE and after.actor == NOWHERE

    def score(self, state: Battle, seat: int) -> int | None:
        """The enemies that have fallen. An action may yet lose the battle after it has defeated one (T7)."""
        return len(state.graves[1 - seat]) if state.actor == NOWHERE else None

    def mining(self) -> PuzzleMining[Battle]:
        from fudaba.twinkle.puzzles.mining import BattleMining

        return BattleMining()
