"""What a rival notices in a bout. All of it is public."""

from collections.abc import Iterator, Sequence

from fudaba.core.events import Event
from fudaba.zenshinken.cards import SET_SIZE
from fudaba.zenshinken.events import Passed, Played
from fudaba.zenshinken.journey.techniques import TEACHERS

_LONG_CHAIN = 3
_NEARLY_OUT = 3
_CLEAR_LEAD = 2
_LONG_WAIT = 3


def moments(seat: int, events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    """Where one event is several moments, the most notable comes first."""
    left, chain = [SET_SIZE, SET_SIZE], 0
    for at, event in enumerate(events):
        if isinstance(event, Passed) and event.in_a_row == _LONG_WAIT:
            yield at, "waiting"
        if not isinstance(event, Played):
            continue
        mine = event.seat == seat
        left[event.seat] -= 1
        chain = chain + 1 if event.linked else 1
        if not left[event.seat]:
            return
        if left[event.seat] <= _NEARLY_OUT and left[1 - event.seat] - left[event.seat] >= _CLEAR_LEAD:
            yield at, "you lead" if mine else "they lead"
        if chain == _LONG_CHAIN:
            yield at, "your chain" if mine else "their chain"
        if mine and event.through and event.card.partition("-")[0] in TEACHERS:
            yield at, "borrowed"
