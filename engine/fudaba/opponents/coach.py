"""The coach's heavy half, for a worker: a hint, and a verdict on one decision. Both go by a view and nothing else.

All that goes in and comes out can be pickled. `fudaba.opponents.review` has the light half.
"""

from collections.abc import Sequence
from copy import copy
from random import Random
from typing import Any

from fudaba.core.errors import IllegalMove
from fudaba.core.game import View
from fudaba.opponents import EXPERT_BUDGET, tactics_for
from fudaba.opponents.budget import Budget, Meter
from fudaba.opponents.locales import _
from fudaba.opponents.network import chance_from
from fudaba.opponents.review import Advice, Verdict, checked_line
from fudaba.opponents.search import Candidate, Search
from fudaba.opponents.tactics import S, Tactics

REVIEW_BUDGET = Budget(playouts=240)
"""It has no clock, so that a match gets the same verdicts on any device, however busy."""
REVIEW_POSITIONS = 1500
"""A playout's cost grows with the choices in a turn, so a review also stops after evaluating this many positions."""

_ENOUGH_PLAYOUTS = 200
"""With more than this, a chance gets no better, because the evaluation's own error is larger."""
_REDRAWS = 24


class _ReviewMeter(Meter):
    """Counts the positions that are evaluated, in place of the seconds that pass."""

    def __init__(self) -> None:
        super().__init__(REVIEW_BUDGET)
        self.positions = 0

    def used(self) -> float:
        return max(super().used(), self.positions / REVIEW_POSITIONS)

    def out_of_time(self, share: float) -> bool:
        return self.positions >= share * REVIEW_POSITIONS

    def watching(self, tactics: Tactics[Any, S]) -> Tactics[Any, S]:
        """A copy of the tactics whose evaluations this meter counts."""

        def log_odds(state: S, seat: int, hasty: bool = False) -> float:
            self.positions += 1
            return tactics.log_odds(state, seat, hasty)

        watched = copy(tactics)
        watched.log_odds = log_odds  # type: ignore[method-assign]
        return watched


def hint(view: View, *, seconds: float | None = None, playouts: int | None = None) -> Advice:
    """The expert's line, in the expert's time unless a budget is given."""
    meter = Meter(Budget(seconds, playouts) or EXPERT_BUDGET)
    if not view.moves:
        raise IllegalMove(_("This seat has no move to make."))
    search = Search(tactics_for(view.game), view, Random(repr(view)), meter)
    best = search.best(share=0.9)
    _measure(search, [best])
    return Advice(best.line, best.chance)


def judge(view: View, played: Sequence[str], budget: Budget | None = None, before: View | None = None) -> Verdict:
    """Pass a `Decision`'s `view`, `played` and `before`. Without `before`, the verdict says nothing of luck."""
    tactics, rng = tactics_for(view.game), Random(repr(view))
    meter = Meter(budget) if budget else _ReviewMeter()
    if isinstance(meter, _ReviewMeter):
        tactics = meter.watching(tactics)
    line = checked_line(view, played)
    luck = 0.0 if before is None else _luck(tactics, before, view, rng, meter)
    search = Search(tactics, view, rng, meter)
    favourite = search.best(share=0.6)
    # The playouts that chose the favourite overrate it, so the two are compared on fresh ones.
    actual = search.candidate(line)
    best = actual if favourite.line == line else search.candidate(favourite.line)
    _measure(search, [actual] if best is actual else [actual, best])
    if best.chance <= actual.chance:
        best = actual
    return Verdict(best.line, best.chance, actual.chance, best.standard_error(actual), luck)


def _measure(search: Search[Any, Any], candidates: Sequence[Candidate]) -> None:
    while max(len(each.results) for each in candidates) < _ENOUGH_PLAYOUTS and search.try_each(candidates):
        pass


def _luck(tactics: Tactics[Any, S], before: View, view: View, rng: Random, meter: Meter) -> float:
    """How the position looks after the draw that came, less how it looks on average after those that might have."""
    others: list[float] = []
    deals = tactics.deals(before, rng)
    while not others or (len(others) < _REDRAWS and not meter.out_of_time(0.25)):
        state = next(deals)
        while not state.decides(view.seat):
            if state.drawing:
                state.apply(rng.choice(state.legal_moves()))
            else:
                state = tactics.reply(state)[-1]
        others.append(_quick_chance(tactics, state))
    return _quick_chance(tactics, next(tactics.deals(view, rng))) - sum(others) / len(others)


def _quick_chance(tactics: Tactics[Any, S], state: S) -> float:
    return chance_from(tactics.reply(state)[0])
