"""Compares lines by short playouts on the real rules, in which each seat follows the learned evaluation.

Every line meets the same guesses at the hidden cards and the same draws, so that luck cancels out of a comparison.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf, sqrt
from random import Random
from typing import Generic

from fudaba.core.game import V
from fudaba.opponents.budget import Meter
from fudaba.opponents.network import chance_from
from fudaba.opponents.tactics import Line, S, Tactics, after

_HOPELESS = 1.5
"""A line that looks this much worse than the best, in log-odds, gets no playouts."""
_FIRST_CUT = 6
_MOST_ROUNDS = 1500
_CLEARLY = 2.5
"""Standard errors."""
_SLACK = 0.08
"""A lead that short playouts show beyond doubt may still be the evaluation's error, so the first cuts allow more."""
_DRAWS_AHEAD = 16


@dataclass(slots=True)
class Candidate:
    line: Line
    prior: float
    """The winning chance before any playout."""
    trust: float
    """How many playouts the prior is worth; infinite if it is exact."""
    results: list[float] = field(default_factory=list)

    @property
    def chance(self) -> float:
        return self.prior + (sum(self.results) - self.prior * len(self.results)) / (len(self.results) + self.trust)

    def doubt(self, other: "Candidate") -> float:
        """The standard error of the difference between the two chances."""
        if self.trust == other.trust == inf or self.line == other.line:
            return 0.0
        count = max(len(self.results), len(other.results))
        if count < 2:
            return 1.0
        own, others = (each.results or [each.prior] * count for each in (self, other))
        gaps = [a - b for a, b in zip(own, others, strict=True)]
        mean = sum(gaps) / count
        return sqrt(sum((gap - mean) ** 2 for gap in gaps) / (count - 1) / count)


class Search(Generic[V, S]):
    """A sober search, as the coach's is, expects an equal opponent. Expert plays for the win against a person."""

    def __init__(self, tactics: Tactics[V, S], view: V, rng: Random, meter: Meter, *, sober: bool = False) -> None:
        self._sober = sober
        self._tactics, self._seat, self._rng, self._meter = tactics, view.seat, rng, meter
        self._deals = tactics.deals(view, rng)
        self._root = next(self._deals)
        self._solve = tactics.solver(meter)

    def best(self, share: float = 1.0) -> Candidate:
        """Race the likeliest lines until one is left or this share of the budget has gone."""
        racing = self._shortlist()
        entered, rounds = len(racing), 0
        while len(racing) > 1 and rounds < _MOST_ROUNDS and self.try_each(racing, share):
            rounds += 1
            # Checked ever more rarely, since each check reads all the results.
            if rounds % max(_FIRST_CUT, rounds // 64 * 16) == 0:
                leader, *others = sorted(racing, key=lambda each: -each.chance)
                room = max(1, round(entered ** (1 - self._meter.used() / share)))
                slack = _SLACK / sqrt(rounds)
                close = [each for each in others if leader.chance - each.chance < _CLEARLY * leader.doubt(each) + slack]
                racing = [leader, *close[:room]]
        return max(racing, key=lambda each: each.chance)

    def candidate(self, line: Line) -> Candidate:
        reached = after(self._root, line)
        return self._candidate(line, reached, self._tactics.log_odds(reached, self._seat))

    def try_each(self, candidates: Sequence[Candidate], share: float = 1.0) -> bool:
        """Give each one more playout, or none of them if the budget does not allow it."""
        unsettled = [each for each in candidates if each.trust != inf]
        dealt, random = next(self._deals), self._rng.random
        luck = [[random() for _draw in range(_DRAWS_AHEAD)] for _seat in range(2)]
        had = max(len(each.results) for each in candidates)
        turns = max(turns for since, turns in self._tactics.horizons.items() if had >= since)
        results = []
        for each in unsettled:
            if self._meter.used() >= share:
                return False
            self._meter.playouts += 1
            results.append(self._playout(after(dealt, each.line), turns, luck))
        for each, result in zip(unsettled, results, strict=True):
            each.results.append(result)
        return bool(unsettled)

    def _shortlist(self) -> list[Candidate]:
        valued = self._tactics.valued_options(self._root, self._meter)
        floor = valued[0][0] - _HOPELESS
        shortlist: list[Candidate] = []
        for odds, line, reached in valued:
            candidate = self._candidate(line, reached, odds)
            if candidate.trust == inf and candidate.prior == 1:
                return [candidate]
            if candidate.trust == inf or (odds > floor and len(shortlist) < self._tactics.breadth):
                shortlist.append(candidate)
        return shortlist

    def _candidate(self, line: Line, reached: S, odds: float) -> Candidate:
        exact = self._solve(reached, self._seat)
        if exact is not None:
            return Candidate(line, exact, inf)
        return Candidate(line, self._chance(reached, odds), self._tactics.trust)

    def _playout(self, state: S, turns: int, luck: Sequence[Sequence[float]]) -> float:
        """The winning chance so many turns on. `luck` has, for each seat, a fraction for each of its draws."""
        tactics, drawn = self._tactics, [0, 0]
        mover, odds = self._seat, 0.0
        while state.result is None and turns:
            while state.drawing:
                outcomes, drawer = state.legal_moves(), state.to_move
                state.apply(outcomes[int(luck[drawer][drawn[drawer] % _DRAWS_AHEAD] * len(outcomes))])
                drawn[drawer] += 1
            mover = state.to_move
            turns -= tactics.begins_turn(state)
            odds, state = tactics.reply(state)
        chance = self._chance(state, odds)
        return chance if mover == self._seat else 1 - chance

    def _chance(self, state: S, odds: float) -> float:
        return chance_from(self._tactics.sober(state, odds) if self._sober else odds)
