"""Glicko-2, as in Mark Glickman's “Example of the Glicko-2 system”. The steps are numbered as they are there."""

from collections.abc import Iterable
from math import exp, log, pi, sqrt
from typing import NamedTuple

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
PROVISIONAL = 110
"""A rating whose deviation is above this is still a guess."""

_SCALE = 400 / log(10)
_TAU = 0.5
"""How quickly the volatility may change."""
_TOLERANCE = 1e-6
_WIDEST_GAP = 15.0
"""In log-odds. Beyond it the expected score would round to certainty, and a surprise would divide by zero."""


class Rating(NamedTuple):
    """Time plays no part: a rating changes only with results, so nothing is lost by staying away."""

    value: float
    deviation: float = 350
    """The true strength is within two deviations of the value, 19 times in 20."""
    volatility: float = 0.06

    @property
    def provisional(self) -> bool:
        return self.deviation > PROVISIONAL

    def expected_score(self, opponent: "Rating") -> float:
        gap = _weight(opponent) * (self.value - opponent.value) / _SCALE
        return 1 / (1 + exp(-max(-_WIDEST_GAP, min(gap, _WIDEST_GAP))))

    def after(self, opponent: "Rating", score: float) -> "Rating":
        """One result, as a rating period of its own. The score runs from `LOSS` to `WIN`."""
        return self.after_period([(opponent, score)])

    def after_period(self, results: Iterable[tuple["Rating", float]]) -> "Rating":
        information = surprise = 0.0
        for opponent, score in results:  # Steps 3 and 4.
            weight, expected = _weight(opponent), self.expected_score(opponent)
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (score - expected)
        if not information:
            return self
        variance = (self.deviation / _SCALE) ** 2
        volatility = _new_volatility(self.volatility, variance + 1 / information, surprise / information)
        variance = 1 / (1 / (variance + volatility**2) + information)  # Steps 6 and 7.
        return Rating(self.value + _SCALE * variance * surprise, _SCALE * sqrt(variance), volatility)


def _weight(opponent: Rating) -> float:
    """A result says less when the opponent's own strength is uncertain."""
    return 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)


def _new_volatility(volatility: float, variance: float, improvement: float) -> float:
    """Step 5: the root of `slope`, by the Illinois method. `variance` is the rating's and the results' together."""
    start, excess = log(volatility**2), improvement**2 - variance

    def slope(x: float) -> float:
        squared = exp(x)
        return squared * (excess - squared) / (2 * (variance + squared) ** 2) - (x - start) / _TAU**2

    # The paper steps down by tau until the slope is positive. With a tau below 2, one step always suffices.
    a, b = start, log(excess) if excess > 0 else start - _TAU
    at_a, at_b = slope(a), slope(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = slope(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return exp(a / 2)
