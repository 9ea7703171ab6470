"""How much a player may think: so many seconds, or so many playouts, which is reproducible."""

from dataclasses import dataclass
from math import inf
from sys import float_info
from time import monotonic
from types import UnionType

from fudaba.core.errors import BadSetup
from fudaba.opponents.locales import _


@dataclass(frozen=True, slots=True)
class Budget:
    """With both limits, thinking stops at the first to be reached."""

    seconds: float | None = None
    playouts: int | None = None

    def __post_init__(self) -> None:
        seconds, playouts = self.seconds, self.playouts
        if seconds is not None and not (_is(seconds, int | float) and 0 < seconds <= float_info.max):
            raise BadSetup(_("The thinking time must be a number of seconds above 0, not {value!r}.", value=seconds))
        if playouts is not None and not (_is(playouts, int) and playouts > 0):
            raise BadSetup(_("The number of playouts must be a whole number above 0, not {value!r}.", value=playouts))

    def __bool__(self) -> bool:
        return self.seconds is not None or self.playouts is not None


class Meter:
    """Measures thinking against a budget, from the moment that it is made."""

    def __init__(self, budget: Budget) -> None:
        self.playouts = 0
        self._most = budget.playouts or inf
        self._seconds = budget.seconds or inf
        self._start = monotonic()

    def used(self) -> float:
        """The share of the budget that has gone."""
        return max(self.playouts / self._most, self.time_used())

    def time_used(self) -> float:
        """The share of the seconds that has gone, which is 0 if there is no limit on them."""
        return (monotonic() - self._start) / self._seconds

    def out_of_time(self, share: float) -> bool:
        return self.time_used() >= share


def _is(value: object, kind: type | UnionType) -> bool:
    return isinstance(value, kind) and not isinstance(value, bool)
