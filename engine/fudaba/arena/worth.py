"""What each card is worth, and which cards to name, from deals that were played twice with cards exchanged.

A card's worth is the score that a seat gains from having it in its deck instead of an ordinary card of the set.
There are two ways to be named: by passing the check, or by evidence that is glaring whenever the run stops. Their
risks add up to one in twenty.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import erfc, log, log1p, sqrt
from typing import NamedTuple

from fudaba.arena.scores import Z_95
from fudaba.arena.stages import Deal

FAIR = 0.03
"""A set is fair if no card's worth is further from zero than this. No two different cards are exactly equal."""
POWER = 0.9

_RISK_IN_CHECK, _RISK_OF_GLARING = 0.045, 0.005
_FEWEST_SUSPECTS, _MOST_SUSPECTS = 4, 6
_SUSPICIOUS = 0.05
_FEWEST_CHECKS = 30
"""With fewer deals, the normal distribution would be a poor guide."""
_STAKES = (0.05, 0.1, 0.2, 0.4, 0.8)
_IMAGINED_SPREAD = 2
"""As if one more deal had swung each way, so that deals which all end alike still leave some doubt."""
_MOST_POINTS = 50


@dataclass(frozen=True, slots=True)
class Worth:
    """In score, where 0.1 is ten points."""

    mean: float
    low: float
    high: float
    deals: int


@dataclass(slots=True)
class _Trials:
    """The deals in which one card was on test."""

    lever: float = 1.0
    gains: Counter[float] = field(default_factory=Counter)
    """How many deals swung so far in its holder's favour."""

    @property
    def deals(self) -> int:
        return self.gains.total()

    @property
    def mean(self) -> float:
        return sum(gain * n for gain, n in self.gains.items()) / max(1, self.deals) / self.lever

    @property
    def error(self) -> float:
        usual = self.mean * self.lever
        spread = sum((gain - usual) ** 2 * n for gain, n in self.gains.items()) + _IMAGINED_SPREAD
        return sqrt(spread) / max(1, self.deals) / self.lever

    @property
    def signal(self) -> float:
        """How far the gains are from zero, on a scale that suits any number of deals."""
        return abs(self.mean) * self.lever * sqrt(self.deals)

    def winnings(self, direction: int) -> float:
        """The logarithm of what a gambler makes of 1 by betting in every deal that the card is beyond `FAIR`.

        On a fair card, the chance that it ever becomes x is at most 1/x (Ville's inequality), whenever one stops.
        The money is split evenly between the stakes, and only the best share is counted.
        """
        returns = [(direction * gain - FAIR * self.lever, n) for gain, n in self.gains.items()]
        return max(sum(n * log1p(stake * each) for each, n in returns) for stake in _STAKES) - log(len(_STAKES))


def _trials(deals: Iterable[Deal]) -> defaultdict[str, _Trials]:
    trials = defaultdict[str, _Trials](_Trials)
    for deal in deals:
        swing = deal.swing
        for card, lever in deal.levers.items():
            trials[card].lever = abs(lever)
            trials[card].gains[swing if lever > 0 else -swing] += 1
    return trials


def suspects(survey: Iterable[Deal]) -> tuple[str, ...]:
    """The cards that stand out most, either way. Each one more makes the check stricter for all."""
    trials = _trials(survey)
    ranked = sorted(trials, key=lambda card: (-trials[card].signal, card))
    more = [card for card in ranked[_FEWEST_SUSPECTS:] if abs(trials[card].mean) >= _SUSPICIOUS]
    return (*ranked[:_FEWEST_SUSPECTS], *more)[:_MOST_SUSPECTS]


class Verdict(NamedTuple):
    worth: Worth | None
    standing: int
    """1 or -1 if the card is named as stronger or weaker than the rest; otherwise 0."""


class Evidence:
    """`checked` names the suspects once the check has run its full length. Until then it proves nothing alone."""

    def __init__(self, cards: Sequence[str], survey: list[Deal], check: list[Deal], checked: Sequence[str]) -> None:
        self._cards, self._deals = cards, survey + check
        self._survey, self._check, self._all = _trials(survey), _trials(check), _trials(self._deals)
        self._checked = [card for card in checked if self._check[card].deals >= _FEWEST_CHECKS]
        self._check_bar = _z_beyond(_RISK_IN_CHECK / max(1, len(self._checked)))
        self._glaring_bar = log(2 * max(1, len(cards)) / _RISK_OF_GLARING)

    def verdict(self, card: str) -> Verdict:
        trials = self._all[card]
        if not trials.deals:
            return Verdict(None, 0)
        mean, reach = trials.mean, Z_95 * trials.error
        direction = 1 if mean > 0 else -1
        named = trials.winnings(direction) > self._glaring_bar or self._passes_check(card, direction)
        return Verdict(Worth(mean, max(-1, mean - reach), min(1, mean + reach), trials.deals), direction * named)

    def _passes_check(self, card: str, direction: int) -> bool:
        """The survey has said which way to look, so the test is one-sided."""
        if card not in self._checked or direction * self._survey[card].mean <= 0:
            return False
        check = self._check[card]
        return direction * check.mean - FAIR > self._check_bar * check.error

    def noticeable(self) -> float | None:
        """The least worth, in whole points, that a run like this names with the chance `POWER`. None if none does."""
        if not self._deals:
            return None
        variance = (sum(deal.swing**2 for deal in self._deals) + _IMAGINED_SPREAD) / len(self._deals)
        kinds = Counter((self._survey[card].lever, self._survey[card].deals) for card in self._cards)
        for worth in (points / 100 for points in range(1, _MOST_POINTS + 1)):
            named = sum(n * self._power(worth, variance, lever, deals) for (lever, deals), n in kinds.items())
            if named >= POWER * len(self._cards):
                return worth
        return None

    def _power(self, worth: float, variance: float, lever: float, surveyed: int) -> float:
        """The chance that a card of this worth is named, by the normal approximation."""
        # Even where all these deals were drawn, such a card would have made some of them swing.
        spread = sqrt(max(variance, worth * lever / 2))
        excess = (worth - FAIR) * lever / spread
        glaring = _below(excess * sqrt(surveyed) - sqrt(2 * (self._glaring_bar + log(len(_STAKES)))))
        if not self._checked:
            return glaring
        least_signal = min(self._survey[card].signal for card in self._checked)
        checks = sum(self._check[card].deals for card in self._checked) / len(self._checked)
        suspected = _below((worth * lever * sqrt(surveyed) - least_signal) / spread)
        return max(glaring, suspected * _below(excess * sqrt(checks) - self._check_bar))


def _below(z: float) -> float:
    return erfc(-z / sqrt(2)) / 2


def _z_beyond(risk: float) -> float:
    """The `statistics` module has this too, but would add several others to the site's download."""
    return next(z / 100 for z in range(1000) if _below(-z / 100) <= risk)
