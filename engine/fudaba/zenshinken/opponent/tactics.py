"""How the computer thinks about Zenshinken."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import ClassVar

from fudaba.core.events import Event
from fudaba.opponents.budget import Meter
from fudaba.opponents.network import Network, Part, shipped
from fudaba.opponents.tactics import Judgement, LastCardSet, Line, TrainedTactics
from fudaba.zenshinken.cards import CardSet
from fudaba.zenshinken.opponent import features, standing, words
from fudaba.zenshinken.opponent.chains import ALL_LANES, holds_back, longest
from fudaba.zenshinken.opponent.endgame import Endgame
from fudaba.zenshinken.opponent.guessing import GUESSING_FILE, likely_deals
from fudaba.zenshinken.opponent.styles import STYLES
from fudaba.zenshinken.opponent.trial import Trial
from fudaba.zenshinken.opponent.waiting import is_repaid, passing_is_pointless
from fudaba.zenshinken.opponent.yardsticks import greedy, rollout
from fudaba.zenshinken.rules import FLIP_MOVES, Bout
from fudaba.zenshinken.view import BoutView

_last_cards = LastCardSet[CardSet](lambda cards: cards.techniques)


class BoutTactics(TrainedTactics[BoutView, Bout]):
    package = "fudaba.zenshinken.opponent"
    judgements = (
        Judgement(gain=0.4, evaluation=0, noise=6),
        Judgement(gain=0.4, evaluation=0, noise=0.2),
        Judgement(gain=0.2, evaluation=1, noise=1.8),
    )
    styles = STYLES
    yardsticks: ClassVar = {"greedy": greedy, "rollout-400": rollout}
    trust = 8
    haste = 0.5

    def parts(self, state: Bout, seat: int, hasty: bool) -> Iterable[Part]:
        return features.position(state, seat, hasty)

    def plain_gain(self, state: Bout, seat: int) -> float:
        """Cards played, and a little for standing where the hand would chain."""
        hand = state.hands[seat]
        ready = 0 if state.drawing else longest(state.cards, hand, state.stances[seat], ALL_LANES)
        return min(ready, 1) / 2 + ready / 8 - (hand | state.decks[seat]).bit_count()

    def options(self, state: Bout) -> Iterator[tuple[Line, Bout]]:
        options = super().options(state)
        return (option for option in options if option[0][0] != "end") if passing_is_pointless(state) else options

    def bears_out(self, view: BoutView, line: Line, rather_than: Line, rng: Random, trials: int) -> bool:
        return is_repaid(replace(view, cards=_last_cards.same_as(view.cards)), line, rather_than, rng, trials)

    def is_proven(self, view: BoutView, meter: Meter) -> bool:
        return _trial(_last_cards.same_as(view.cards), self.network).is_passed(meter)

    def natural(self, state: Bout, options: Sequence[tuple[Line, Bout]]) -> list[tuple[Line, Bout]]:
        """Play on while a card can be played, and stand where one can be."""
        seat = state.to_move

        def has_a_card(line: Line, reached: Bout) -> bool:
            taken, of_stance = state.cards.stance_moves.get(line[0]), state.cards.of_stance
            if taken is not None and not state.hands[seat] & of_stance[taken]:
                return False
            return line[-1] not in FLIP_MOVES or bool(reached.hands[seat] & of_stance[reached.stances[seat]])

        eager = [option for option in options if not holds_back(state, option[0])] or list(options)
        return [option for option in eager if has_a_card(*option)] or eager

    def knowledge(self, state: Bout, seat: int) -> Hashable:
        hand, deck = state.hands[1 - seat], state.decks[1 - seat]
        piles = state.hands[seat], state.decks[seat], hand | deck, hand.bit_count()
        return piles, state.to_move, state.phase, state.passes, *state.stances, *state.table

    def begins_turn(self, state: Bout) -> bool:
        return state.phase == "open"

    def exact_points(self, meter: Meter) -> Callable[[Bout, int], float | None]:
        return Endgame(meter).points

    def deals(self, view: BoutView, rng: Random) -> Iterator[Bout]:
        return likely_deals(
            replace(view, cards=_last_cards.same_as(view.cards)), shipped(self.package, GUESSING_FILE), rng
        )

    def reasons(self, view: BoutView, moves: Sequence[str]) -> Iterator[str]:
        return words.reasons(view, moves)

    def line_text(self, view: BoutView, moves: Sequence[str]) -> str:
        return words.line_text(view, moves)

    def drawn_text(self, view: BoutView, draws: Sequence[str]) -> str:
        return standing.drawn_text(view, draws)

    def apparent_lead(self, view: BoutView) -> int:
        return standing.lead(view)

    def handicap(self, view: BoutView, seat: int) -> str:
        return standing.handicap(view, seat)

    def causes(self, views: Sequence[BoutView], events: Sequence[Event]) -> list[str]:
        return standing.causes(views)


@lru_cache(maxsize=1)
def _trial(cards: CardSet, network: Network) -> Trial:
    """It has tactics of its own. A review counts its evaluations, and must not depend on who paid for the trial."""
    tactics = BoutTactics()
    tactics.network = network
    return Trial(cards, lambda bout: tactics.replies(bout, hasty=True)[0][-1])


TACTICS = BoutTactics()
