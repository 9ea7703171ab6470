"""What happened, as each seat was told it. Logs, animation and screen-reader text come from here."""

from dataclasses import dataclass
from typing import Literal

Result = Literal[0, 1, "draw"]

RESIGNED = "resigned"


def points(result: Result, seat: int) -> float:
    """1 for a win, a half for a draw, 0 for a loss."""
    return 0.5 if result == "draw" else float(result == seat)


@dataclass(frozen=True, slots=True)
class Event:
    """Each game subclasses this, with plain data only."""


@dataclass(frozen=True, slots=True)
class Ended(Event):
    result: Result
    ending: str


class Log:
    """A list of events for each seat. There is no list of everything, so none can leak."""

    __slots__ = ("seen",)

    def __init__(self) -> None:
        self.seen: tuple[list[Event], list[Event]] = ([], [])

    def public(self, event: Event) -> None:
        for events in self.seen:
            events.append(event)

    def secret(self, seat: int, own: Event, others: Event) -> None:
        self.seen[seat].append(own)
        self.seen[1 - seat].append(others)
