"""What a constellation notices in a battle. All of it is public."""

from collections.abc import Collection, Iterator, Sequence

from fudaba.core.events import Event
from fudaba.twinkle import events as battle
from fudaba.twinkle.journey.characters import LITTLE_STARS
from fudaba.twinkle.turns import FALLEN_TO_WIN

_NEARLY_LOST = FALLEN_TO_WIN - 2
_A_GREAT_BLOW = 2
"""How many cards one action defeats."""


def moments(seat: int, signatures: Collection[str], events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    """Where one event is several moments, the most notable comes first."""
    fallen = [0, 0]
    user: battle.UsedSkill | None = None
    defeated = 0
    for at, event in enumerate(events):
        if isinstance(event, battle.UsedSkill):
            user, defeated = event, 0
        elif isinstance(event, battle.ActionEnded):
            user = None
        elif isinstance(event, battle.Placed) and event.seat != seat and _printed(event.card) in signatures:
            yield at, "signature"
        elif isinstance(event, battle.StatusChanged) and event.seat != seat and event.status == "locked":
            yield at, "locked"
        elif isinstance(event, battle.Defeated | battle.Vanished):
            theirs = event.seat != seat
            fallen[event.seat] += 1
            if fallen[event.seat] >= FALLEN_TO_WIN:
                return
            if fallen[event.seat] >= _NEARLY_LOST and fallen[event.seat] > fallen[1 - event.seat]:
                yield at, "you lead" if theirs else "they lead"
            if isinstance(event, battle.Vanished) and not theirs:
                yield at, "vanished"
            if user and user.seat != event.seat:
                defeated += 1
                if defeated == _A_GREAT_BLOW:
                    yield at, "your blow" if theirs else "their blow"
                if theirs and _printed(user.card) in LITTLE_STARS:
                    yield at, "little star"


def _printed(card: str) -> str:
    """The id of a card before any gift or twist."""
    return card.partition("-")[0]
