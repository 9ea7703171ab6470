"""Pictures that pass over a table, as data. `motion.play` shows them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fudaba.core.markup import Child


class Sprite(NamedTuple):
    """A passing picture over the page. Its classes' styles animate it, and are given these properties:

    `--width` and `--height` of its place, and `--dx`, `--dy` and `--turn` of the way from there to `to`.
    """

    classes: str
    place: str
    """The id of the element that it is centred on."""
    start: float
    seconds: float
    body: Child = None
    to: str = ""


class Nudge(NamedTuple):
    """An animation of something that is on the page."""

    selector: str
    frames: Sequence[Mapping[str, object]]
    start: float
    seconds: float


class Effects(NamedTuple):
    """Times are at normal speed."""

    sprites: Sequence[Sprite] = ()
    nudges: Sequence[Nudge] = ()
    seconds: float = 0
    """How long the other side should hold back its next move, so that these can be followed."""
