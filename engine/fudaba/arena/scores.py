"""Scores with 95% confidence intervals."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Self

from fudaba.arena.contest import MatchReport

Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Score:
    """A share of the points, from 0 to 1."""

    mean: float
    low: float
    high: float
    matches: int

    @classmethod
    def of(cls, points_by_deal: Iterable[tuple[int, float]], z: float = Z_95) -> Self | None:
        """None if there are no matches. Those of one deal share their luck, so the deal is the unit of sampling."""
        deals: dict[int, list[float]] = {}
        for deal, points in points_by_deal:
            deals.setdefault(deal, []).append(points)
        if not deals:
            return None
        matches = sum(map(len, deals.values()))
        mean = sum(map(sum, deals.values())) / matches
        spread = sum((sum(points) - mean * len(points)) ** 2 for points in deals.values())
        # Wilson's interval, for as many independent matches as would vary this much. It is accurate near 0 and 1.
        size = mean * (1 - mean) * matches**2 / spread * (1 - 1 / len(deals)) if spread > 1e-9 else len(deals)
        weight = z**2 / size
        centre = (mean + weight / 2) / (1 + weight)
        reach = sqrt(weight * mean * (1 - mean) + weight**2 / 4) / (1 + weight)
        return cls(mean, max(0.0, centre - reach), min(1.0, centre + reach), matches)


@dataclass(frozen=True, slots=True)
class Rate:
    """How often something happens on each occasion."""

    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, times: Mapping[int, int], occasions: Mapping[int, int]) -> Self | None:
        """Both are by deal. None if there was no occasion."""
        if not occasions:
            return None
        total, deals = sum(occasions.values()), len(occasions)
        mean = sum(times.values()) / total
        spread = sum((times.get(deal, 0) - mean * n) ** 2 for deal, n in occasions.items())
        reach = Z_95 * sqrt(spread * deals / (deals - 1)) / total if deals > 1 else mean
        return cls(mean, max(0.0, mean - reach), mean + reach)


@dataclass(frozen=True, slots=True)
class Tally:
    """A contest as its first player saw it."""

    wins: int
    draws: int
    losses: int
    score: Score | None
    first_seat: Score | None
    """The score of whoever sat in seat 0."""
    endings: dict[str, int]

    @classmethod
    def of(cls, outcomes: Sequence[MatchReport]) -> Self:
        counts = Counter(outcome.points(outcome.seat) for outcome in outcomes)
        return cls(
            wins=counts[1.0],
            draws=counts[0.5],
            losses=counts[0.0],
            score=Score.of((outcome.deal, outcome.points(outcome.seat)) for outcome in outcomes),
            first_seat=Score.of((outcome.deal, outcome.points(0)) for outcome in outcomes),
            endings=dict(sorted(Counter(outcome.ending for outcome in outcomes).items())),
        )
