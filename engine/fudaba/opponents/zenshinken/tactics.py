"""How the computer thinks about Zenshinken."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from math import exp
from random import Random
from typing import ClassVar

from fudaba.opponents.budget import Meter
from fudaba.opponents.network import Network, Part, shipped
from fudaba.opponents.tactics import Familiar, Line, Style, Tactics
from fudaba.opponents.zenshinken import features, words
from fudaba.opponents.zenshinken.chains import ALL_LANES, holds_back, longest
from fudaba.opponents.zenshinken.endgame import Solver
from fudaba.zenshinken.cards import SET_SIZE, CardSet, indices
from fudaba.zenshinken.rules import FLIP_MOVES, NONE, Bout
from fudaba.zenshinken.view import BoutView

_GUESSES = 6
_familiar = Familiar[CardSet](lambda cards: cards.techniques)


class BoutTactics(Tactics[BoutView, Bout]):
    package = "fudaba.opponents.zenshinken"
    styles: ClassVar = {
        "beginner": Style(plain=1, insight=0, whim=10),
        "casual": Style(plain=1, insight=0, whim=0.3),
        "strong": Style(plain=0.2, insight=1, whim=0.9),
    }
    breadth = 8
    horizons: ClassVar = {0: 2, 60: 4}
    trust = 8

    def parts(self, state: Bout, seat: int) -> Iterable[Part]:
        return features.position(state, seat)

    def plain_gain(self, state: Bout, seat: int) -> float:
        """Cards played, and a little for standing where the hand would chain."""
        hand = state.hands[seat]
        ready = 0 if state.drawing else longest(state.cards, hand, state.stances[seat], ALL_LANES)
        return min(ready, 1) / 2 + ready / 8 - (hand | state.decks[seat]).bit_count()

    def natural(self, state: Bout, options: Sequence[tuple[Line, Bout]]) -> list[tuple[Line, Bout]]:
        """Play on while a card can be played, and stand where one can be."""
        seat = state.to_move

        def has_a_card(line: Line, reached: Bout) -> bool:
            settles = line[-1] in FLIP_MOVES or line[-1] in state.cards.stance_moves
            return not settles or reached.hands[seat] & state.cards.of_stance[reached.stances[seat]] != 0

        eager = [option for option in options if not holds_back(state, option[0])] or list(options)
        return [option for option in eager if has_a_card(*option)] or eager

    def sober(self, state: Bout, odds: float) -> float:
        """Training met opponents who blunder, so both seats feel ahead. A logistic fit to even bouts undoes that."""
        if state.result is not None:
            return odds
        left = min(1, sum(pile.bit_count() for pile in (*state.hands, *state.decks)) / (2 * SET_SIZE))
        return 1.24 * odds - 0.83 - 0.45 * left

    def begins_turn(self, state: Bout) -> bool:
        return state.phase == "open"

    def solver(self, meter: Meter) -> Callable[[Bout, int], float | None]:
        return Solver(meter).chance

    def deals(self, view: BoutView, rng: Random) -> Iterator[Bout]:
        """Players suit their stance to their hand and keep what they cannot play, so some hands are likelier."""
        view = replace(view, cards=_familiar(view.cards))
        bout, other = view.deal(rng), 1 - view.seat
        unseen, size, stance = bout.hands[other] | bout.decks[other], view.hand_sizes[other], bout.stances[other]
        singles = [1 << index for index in indices(unseen)]
        passed = view.passes > (view.phase == "flip")

        @cache
        def weight(hand: int) -> float:
            if stance == NONE:
                return 1.0
            return exp(self.tells.log_odds(features.guessed_hand(view.cards, hand, stance, passed)))

        while True:
            hands = [sum(rng.sample(singles, size)) for _guess in range(_GUESSES)]
            (hand,) = rng.choices(hands, [weight(hand) for hand in hands])
            guess = bout.copy()
            guess.hands[other], guess.decks[other] = hand, unseen ^ hand
            yield guess

    @cached_property
    def tells(self) -> Network:
        """How much likelier a hand is than chance would have it, as a logarithm."""
        return shipped(self.package, "tells.bin")

    def reasons(self, view: BoutView, moves: Sequence[str]) -> Iterator[str]:
        return words.reasons(view, moves)

    def line_text(self, view: BoutView, moves: Sequence[str]) -> str:
        return words.line_text(view, moves)
