"""Compares lines by playouts, and drops those that fall behind.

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
from fudaba.opponents.playouts import Playouts
from fudaba.opponents.tactics import Line, S, Style, Tactics, after

_HOPELESS = 1.5
"""A line that looks this much worse than the best, in log-odds, gets no playouts."""
_FIRST_CUT = 6
_MOST_ROUNDS = 1500
_CLEAR_LEAD = 2.5
"""How many standard errors behind the leader a line must be before it is dropped."""
_SLACK = 0.08
"""A lead that short playouts show beyond doubt may still be the evaluation's error, so the first cuts allow more."""
_DRAWS_AHEAD = 16
_PULL_OF_STYLE = 0.05
"""The most winning chance that a player gives up for a line that it likes."""
_TRIALS = 40


@dataclass(slots=True)
class Candidate:
    line: Line
    prior: float
    """The winning chance before any playout."""
    trust: float
    """How many playouts the prior is worth; infinite if it is exact."""
    results: list[float] = field(default_factory=list)
    liking: float = 0.0

    @property
    def appeal(self) -> float:
        return self.chance + _PULL_OF_STYLE * self.liking

    @property
    def chance(self) -> float:
        return self.prior + (sum(self.results) - self.prior * len(self.results)) / (len(self.results) + self.trust)

    def standard_error(self, other: "Candidate") -> float:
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
    """The opponent is an equal, except in the share `haste` of the playouts, where it goes for plain gain."""

    def __init__(
        self,
        tactics: Tactics[V, S],
        view: V,
        rng: Random,
        meter: Meter,
        haste: float = 0.0,
        style: Style[S] | None = None,
    ) -> None:
        self._view, self._style = view, style
        self._tactics, self._seat, self._rng, self._meter = tactics, view.seat, rng, meter
        self._deals = tactics.deals(view, rng)
        self._root = next(self._deals)
        self._exact_points = tactics.exact_points(meter)
        self._haste = haste
        self._playouts = Playouts(tactics, view.seat)

    def best(self, share: float = 1.0) -> Candidate:
        """Race the likeliest lines until one is left or this share of the budget has gone."""
        valued = self._tactics.valued_options(self._root, self._meter)
        entered = self._shortlist(self._tactics.distinct(valued))
        proven = self._tactics.is_proven(self._view, self._meter)
        winner = self._race(entered, share)
        if proven or winner.trust == inf:
            return winner
        natural = [line for line, _reached in self._tactics.natural(self._root, [each[1:] for each in valued])]
        if winner.line in natural:
            return winner
        rivals = [each for each in entered if each.line in natural] or [self.candidate(natural[0])]
        plain = max(rivals, key=lambda each: each.appeal)
        return winner if self._tactics.bears_out(self._view, winner.line, plain.line, self._rng, _TRIALS) else plain

    def _race(self, racing: list[Candidate], share: float) -> Candidate:
        entered, rounds = len(racing), 0
        while len(racing) > 1 and rounds < _MOST_ROUNDS and self.try_each(racing, share):
            rounds += 1
            # Lines are dropped ever more rarely, since each check reads all the results.
            if rounds % max(_FIRST_CUT, rounds // 64 * 16) == 0:
                leader, *others = sorted(racing, key=lambda each: -each.appeal)
                # The number of lines that may stay in the race shrinks as the budget runs out.
                room = max(1, round(entered ** (1 - self._meter.used() / share)))
                slack = _SLACK / sqrt(rounds)
                close = [
                    each
                    for each in others
                    if leader.appeal - each.appeal < _CLEAR_LEAD * leader.standard_error(each) + slack
                ]
                racing = [leader, *close[:room]]
        return max(racing, key=lambda each: each.appeal)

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
        # This spreads the hasty playouts evenly: with a haste of a half, every second one is hasty.
        hasty = int((had + 1) * self._haste) > int(had * self._haste)
        results = []
        for each in unsettled:
            if self._meter.used() >= share:
                return False
            self._meter.playouts += 1
            results.append(self._playouts.play(after(dealt, each.line), turns, luck, hasty))
        for each, result in zip(unsettled, results, strict=True):
            each.results.append(result)
        return bool(unsettled)

    def _shortlist(self, valued: Sequence[tuple[float, Line, S]]) -> list[Candidate]:
        floor = valued[0][0] - _HOPELESS
        shortlist: list[Candidate] = []
        for odds, line, reached in valued:
            candidate = self._candidate(line, reached, odds)
            if candidate.trust == inf and candidate.prior == 1:
                return [candidate]
            likely = odds > floor and len(shortlist) < self._tactics.breadth
            if likely or candidate.trust == inf or candidate.prior > shortlist[0].prior:
                shortlist.append(candidate)
        return shortlist

    def _candidate(self, line: Line, reached: S, odds: float) -> Candidate:
        exact, haste = self._exact_points(reached, self._seat), self._haste
        # An exact draw or loss is not final against a hasty opponent, who may miss the best play.
        if exact is not None and (exact == 1 or reached.result is not None or not haste):
            return Candidate(line, exact, inf)
        prior = chance_from(odds) if exact is None else exact
        if haste:
            prior += haste * (chance_from(self._tactics.log_odds(reached, self._seat, hasty=True)) - prior)
        liking = self._style(self._root, line, reached) if self._style else 0.0
        return Candidate(line, prior, self._tactics.trust, liking=liking)
