"""What each card is worth, and which cards to name, from deals that were played twice with cards exchanged.

A card's worth is the score that a seat gains from having it in its deck instead of an ordinary card of the set.
There are two ways to be named: by passing the check, or by evidence that is glaring whenever the run stops. Their
risks add up to one in twenty.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import erfc, log, log1p, sqrt
from typing import NamedTuple

from fudaba.arena.scores import Z_95
from fudaba.arena.stages import Deal
from fudaba.arena.trials import Trials, trials_of

POWER = 0.9

_RISK_IN_CHECK, _RISK_OF_GLARING = 0.045, 0.005
_FEWEST_SUSPECTS, _MOST_SUSPECTS = 4, 6
_SUSPICIOUS = 2
"""In standard errors."""
_FEWEST_CHECKS = 30
"""With fewer deals, the normal distribution would be a poor guide."""
_STAKES = (0.05, 0.1, 0.2, 0.4, 0.8)
_MOST_POINTS = 50


@dataclass(frozen=True, slots=True)
class Worth:
    """In score, where 0.1 is ten points."""

    mean: float
    low: float
    high: float
    deals: int


def suspects(survey: Sequence[Deal]) -> dict[str, float]:
    """The cards that stand out most, with how many standard errors. Each one more makes the check stricter for all."""
    (trials,) = trials_of(survey, graded=True)
    if not trials:
        return {}
    # One card's own variance would be a poor guess in a large set, where it is in few deals.
    spread = sqrt(sum(each.squares + 1 for each in trials.values()) / sum(each.deals for each in trials.values()))
    signals = {card: each.total / sqrt(each.deals) / spread for card, each in trials.items()}
    ranked = sorted(signals, key=lambda card: (-abs(signals[card]), card))[:_MOST_SUSPECTS]
    return {
        card: signals[card]
        for place, card in enumerate(ranked)
        if place < _FEWEST_SUSPECTS or abs(signals[card]) >= _SUSPICIOUS
    }


class Assessment(NamedTuple):
    worth: Worth | None
    standing: int
    """1 or -1 if the card is named as stronger or weaker than the rest; otherwise 0."""


class Evidence:
    """Until the run is `finished`, the check proves nothing alone: a player might stop it just when it looks best."""

    def __init__(
        self, cards: Sequence[str], survey: Sequence[Deal], check: Sequence[Deal], *, fair: float, finished: bool
    ) -> None:
        self._cards, self._fair = cards, fair
        self._survey, self._check = trials_of(survey, check)
        found = suspects(survey) if finished else {}
        self._checked = {card: signal for card, signal in found.items() if self._check[card].deals >= _FEWEST_CHECKS}
        self._check_bar = _z_beyond(_RISK_IN_CHECK / max(1, len(self._checked)))
        self._glaring_bar = log(2 * max(1, len(cards)) * len(_STAKES) / _RISK_OF_GLARING)

    def verdict(self, card: str) -> Assessment:
        trials = self._survey[card] + self._check[card]
        if not trials.deals:
            return Assessment(None, 0)
        mean, reach = trials.mean, Z_95 * trials.error
        direction = 1 if mean > 0 else -1
        named = _winnings(trials, direction, self._fair) > self._glaring_bar or self._passes_check(card, direction)
        return Assessment(Worth(mean, max(-1, mean - reach), min(1, mean + reach), trials.deals), direction * named)

    def _passes_check(self, card: str, direction: int) -> bool:
        """The survey has said which way to look, so the test is one-sided."""
        check = self._check[card]
        suspected = direction * self._checked.get(card, 0) > 0
        return suspected and direction * check.mean - self._fair > self._check_bar * check.error

    def noticeable(self) -> float | None:
        """The least worth, in whole points, that a run like this names with the chance `POWER`. None if none does."""
        if not (surveyed := [trials for trials in self._survey.values() if trials.deals]):
            return None
        variance = _pooled_variance(surveyed)
        kinds = Counter((self._survey[card].lever, self._survey[card].deals) for card in self._cards)
        for worth in (points / 100 for points in range(1, _MOST_POINTS + 1)):
            named = sum(n * self._power(worth, variance, lever, deals) for (lever, deals), n in kinds.items())
            if named >= POWER * len(self._cards):
                return worth
        return None

    def _power(self, worth: float, variance: float, lever: float, surveyed: int) -> float:
        """The chance that a card of this worth is named, by the normal approximation. It ignores the margins' help."""
        gain, excess = min(1, worth * lever), min(1, worth * lever) - self._fair * lever
        # Even where all these deals were drawn, such a card would have made some of them swing.
        least_variance = gain / 2
        spread = sqrt(max(variance, least_variance))
        glaring = _below(excess * sqrt(surveyed) / spread - sqrt(2 * self._glaring_bar))
        if not self._checked:
            return glaring
        suspected = _below(gain * sqrt(surveyed) / spread - min(map(abs, self._checked.values())))
        checks = [self._check[card] for card in self._checked]
        deals = sum(each.deals for each in checks) / len(checks)
        error = sqrt(max(_pooled_variance(checks), least_variance) / deals)
        return max(glaring, suspected * _below(excess / error - self._check_bar))


def _winnings(trials: Trials, direction: int, fair: float) -> float:
    """The logarithm of what a gambler makes of 1, at the best stake, by betting in each deal on a worth beyond `fair`.

    On a fair card, the chance that one stake ever makes x is at most 1/x (Ville's inequality), whenever one stops.
    """
    returns = [(direction * gain - fair * trials.lever, n) for gain, n in trials.plain_gains.items()]
    return max(sum(n * log1p(stake * each) for each, n in returns) for stake in _STAKES)


def _pooled_variance(cards: Sequence[Trials]) -> float:
    return sum(each.variance * each.deals for each in cards) / sum(each.deals for each in cards)


def _below(z: float) -> float:
    return erfc(-z / sqrt(2)) / 2


def _z_beyond(risk: float) -> float:
    """The `statistics` module has this too, but would add several others to the site's download."""
    return next(z / 100 for z in range(1000) if _below(-z / 100) <= risk)
