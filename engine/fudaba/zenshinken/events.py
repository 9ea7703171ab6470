"""What can happen in a bout. No event tells whether a player could not or would not play (ZH7)."""

from dataclasses import dataclass

from fudaba.core.events import Event

PLAYED_OUT = "played out"
STALLED = "stalled"


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: int
    card: str | None
    """None for the other seat."""


@dataclass(frozen=True, slots=True)
class TookStance(Event):
    seat: int
    stance: int


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    card: str
    against: str | None
    through: int
    linked: bool


@dataclass(frozen=True, slots=True)
class Passed(Event):
    seat: int
    in_a_row: int


@dataclass(frozen=True, slots=True)
class EndedChain(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class EndedTurn(Event):
    seat: int
    stance: int
    flipped: int
    """UPPER, LOWER, or 0 for neither."""
