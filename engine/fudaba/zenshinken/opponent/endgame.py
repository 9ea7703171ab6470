"""Once both decks are empty nothing is hidden, and the bout can be solved."""

from fudaba.opponents.budget import Meter
from fudaba.opponents.tactics import final_points
from fudaba.zenshinken.rules import Bout

_CHECK_EVERY = 64
_SHARE_OF_TIME = 0.6


class _OutOfTime(Exception):
    pass


class Endgame:
    """Keeps what it has proved, because the lines of one decision share most of it."""

    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self._proved: dict[tuple[object, ...], bool] = {}

    def points(self, bout: Bout, seat: int) -> float | None:
        if bout.result is not None or any(bout.decks):
            return final_points(bout, seat)
        try:
            if self._wins(bout, seat):
                return 1.0
            return 0.0 if self._wins(bout, 1 - seat) else 0.5
        except _OutOfTime:
            return None

    def _wins(self, bout: Bout, seat: int) -> bool:
        """Whether `seat` can force a win."""
        if bout.result is not None:
            return bout.result == seat
        key = (seat, bout.to_move, bout.phase, bout.passes, *bout.hands, *bout.stances, *bout.table)
        known = self._proved.get(key)
        if known is not None:
            return known
        if len(self._proved) % _CHECK_EVERY == 0 and self._meter.out_of_time(_SHARE_OF_TIME):
            raise _OutOfTime
        choosing = bout.to_move == seat
        wins = not choosing
        for move in bout.legal_moves():
            reached = bout.copy()
            reached.apply(move)
            if self._wins(reached, seat) == choosing:
                wins = choosing
                break
        self._proved[key] = wins
        return wins
