"""A trial of the evaluation on one card set: waiting whenever it likes, does it clearly beat Greedy?

The check on waiting also forbids many a good wait. On cards where the evaluation passes this trial, search does
without the check.
"""

from collections.abc import Callable
from random import Random

from fudaba.core.events import points
from fudaba.opponents.budget import Meter
from fudaba.zenshinken.cards import CardSet
from fudaba.zenshinken.opponent.yardsticks import greedy_move
from fudaba.zenshinken.rules import Bout

_BOUTS = 16
_MOST_DROPPED = 4.5
"""In points. An evaluation that is no better than Greedy has a chance of 4% to pass."""
_SHARE_OF_TIME = 0.4


class Trial:
    def __init__(self, cards: CardSet, best_reached: Callable[[Bout], Bout]) -> None:
        """`best_reached` gives the position after the line that the evaluation likes best."""
        self._cards, self._best_reached = cards, best_reached
        self._played, self._dropped = 0, 0.0

    def is_passed(self, meter: Meter) -> bool:
        """A trial that runs out of time is not passed yet, and goes on at the next decision."""
        while self._played < _BOUTS and self._dropped <= _MOST_DROPPED:
            if meter.time_used() >= _SHARE_OF_TIME:
                return False
            self._dropped += 1 - self._points(seat=self._played % 2, rng=Random(self._played))
            self._played += 1
        return self._dropped <= _MOST_DROPPED

    def _points(self, seat: int, rng: Random) -> float:
        bout = Bout(self._cards)
        while bout.result is None:
            if bout.drawing:
                bout.apply(rng.choice(bout.legal_moves()))
            elif bout.to_move == seat:
                bout = self._best_reached(bout)
            else:
                bout.apply(greedy_move(bout, rng))
        return points(bout.result, seat)
