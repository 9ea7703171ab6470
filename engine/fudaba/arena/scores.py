"""Scores with 95% confidence intervals."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Self

from fudaba.arena.contest import Outcome

_Z = 1.96


@dataclass(frozen=True, slots=True)
class Score:
    """A share of the points, from 0 to 1."""

    mean: float
    low: float
    high: float
    matches: int

    @classmethod
    def of(cls, points_by_deal: Iterable[tuple[int, float]]) -> Self | None:
        """None if there are no matches. Those of one deal share their luck, so the deal is the unit of sampling."""
        deals: dict[int, list[float]] = {}
        for deal, points in points_by_deal:
            deals.setdefault(deal, []).append(points)
        if not deals:
            return None
        matches = sum(map(len, deals.values()))
        mean = sum(map(sum, deals.values())) / matches
        spread = sum((sum(points) - mean * len(points)) ** 2 for points in deals.values())
        # Wilson's interval, for as many independent matches as would vary this much. It stays honest near 0 and 1.
        size = mean * (1 - mean) * matches**2 / spread * (1 - 1 / len(deals)) if spread > 1e-9 else len(deals)
        weight = _Z**2 / size
        centre = (mean + weight / 2) / (1 + weight)
        reach = sqrt(weight * mean * (1 - mean) + weight**2 / 4) / (1 + weight)
        return cls(mean, max(0.0, centre - reach), min(1.0, centre + reach), matches)


@dataclass(frozen=True, slots=True)
class Tally:
    """A contest as its first player saw it."""

    wins: int
    draws: int
    losses: int
    score: Score | None
    first_seat: Score | None
    """Of whoever sat in seat 0."""
    endings: dict[str, int]

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> Self:
        counts = Counter(outcome.points(outcome.seat) for outcome in outcomes)
        return cls(
            wins=counts[1.0],
            draws=counts[0.5],
            losses=counts[0.0],
            score=Score.of((outcome.deal, outcome.points(outcome.seat)) for outcome in outcomes),
            first_seat=Score.of((outcome.deal, outcome.points(0)) for outcome in outcomes),
            endings=dict(sorted(Counter(outcome.ending for outcome in outcomes).items())),
        )
