"""How much a player may think: so many seconds, or so many playouts, which is reproducible."""

from dataclasses import dataclass
from math import inf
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
        if seconds is not None and not (_is(seconds, int | float) and 0 < seconds < inf):
            raise BadSetup(_("The seconds to think must be a number above 0, not {value!r}.", value=seconds))
        if playouts is not None and not (_is(playouts, int) and playouts > 0):
            raise BadSetup(_("The playouts must be a whole number above 0, not {value!r}.", value=playouts))

    def __bool__(self) -> bool:
        return self.seconds is not None or self.playouts is not None


def _is(value: object, kind: type | UnionType) -> bool:
    return isinstance(value, kind) and not isinstance(value, bool)
