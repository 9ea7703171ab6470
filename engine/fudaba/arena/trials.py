"""What the deals of a paired experiment show about each card on test."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import sqrt
from typing import Self

from fudaba.arena.stages import Deal

_IMAGINED_SPREAD = 2
"""As if one more deal had swung each way, so that deals which all end alike still leave some doubt."""
_CAUTION = 0.5 / 0.04**2
"""The variance of a swing over that of a set's worths, roughly. It bears on precision, never on the error rate."""


@dataclass(slots=True)
class Trials:
    """The deals in which one card was on test. A gain is a swing in the favour of the card's first holder."""

    lever: float = 1.0
    deals: int = 0
    total: float = 0.0
    squares: float = 0.0
    """This and `total` are of the gains that remain once the other cards on test are allowed for."""
    plain_gains: Counter[float] = field(default_factory=Counter)

    def add(self, lever: float, swing: float, unexplained: float) -> None:
        sign = 1 if lever > 0 else -1
        self.lever = abs(lever)
        self.deals += 1
        self.total += sign * unexplained
        self.squares += unexplained**2
        self.plain_gains[sign * swing] += 1

    def __add__(self, other: Self) -> Self:
        sums = self.deals + other.deals, self.total + other.total, self.squares + other.squares
        return type(self)(max(self.lever, other.lever), *sums, self.plain_gains + other.plain_gains)

    @property
    def mean(self) -> float:
        return self.total / max(1, self.deals) / self.lever

    @property
    def variance(self) -> float:
        """Of one gain."""
        deals = max(1, self.deals)
        return (self.squares - self.total**2 / deals + _IMAGINED_SPREAD) / deals

    @property
    def error(self) -> float:
        return sqrt(self.variance / max(1, self.deals)) / self.lever


def trials_of(*stages: Iterable[Deal], graded: bool = False) -> list[defaultdict[str, Trials]]:
    """For each stage, by card.

    From each swing it takes away what the cards of the other tosses should have caused. That guess rests on earlier
    deals alone, so it lessens the noise and adds no bias.
    """
    by_stage = []
    evidence: defaultdict[str, float] = defaultdict(float)
    weight: defaultdict[str, float] = defaultdict(lambda: _CAUTION)
    for deals in stages:
        trials = defaultdict[str, Trials](Trials)
        for deal in deals:
            swing = deal.graded_swing if graded else deal.swing
            guesses = [
                sum(lever * evidence[card] / weight[card] for card, lever in toss.items()) for toss in deal.tosses
            ]
            surprise = swing - sum(guesses)
            for toss, guess in zip(deal.tosses, guesses, strict=True):
                for card, lever in toss.items():
                    trials[card].add(lever, swing, surprise + guess)
                    evidence[card] += lever * (surprise + guess)
                    weight[card] += lever**2
        by_stage.append(trials)
    return by_stage
