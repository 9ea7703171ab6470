"""What can happen in a battle. All of it is public."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from fudaba.core.events import Event

SEVEN_FALLEN = "seven fallen"
FIELD_EMPTY = "field empty"
ALL_LOCKED = "all locked"
BOTH_BY_ACTION = "both by an action"
BOTH_AT_ROUND_START = "both at round start"
OUT_OF_ROUNDS = "out of rounds"

Status = Literal["sick", "locked"]


@dataclass(frozen=True, slots=True)
class WonLead(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    round: int
    lead: int
    gains: tuple[tuple[int, str, int], ...]
    """The seat, square and number of stars of each card that gained any."""


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class ActionEnded(Event):
    """Closes each turn. What follows belongs to the next turn or round, or is the battle's end."""

    seat: int


@dataclass(frozen=True, slots=True)
class CardEvent(Event):
    """About one card: its owner, its id, and where it stood."""

    seat: int
    card: str
    square: str


@dataclass(frozen=True, slots=True)
class Placed(CardEvent):
    pass


@dataclass(frozen=True, slots=True)
class Stepped(CardEvent):
    to: str
    stars_paid: int


@dataclass(frozen=True, slots=True)
class MadeWay(CardEvent):
    """For an ally that steps or is placed on its square (TH22, TH23). It comes just before that ally's event."""

    to: str


@dataclass(frozen=True, slots=True)
class Waited(CardEvent):
    pass


@dataclass(frozen=True, slots=True)
class UsedSkill(CardEvent):
    move: str
    """A key of the card's `uses`."""
    target_seat: int
    targets: tuple[str, ...]
    stars_paid: int


@dataclass(frozen=True, slots=True)
class UsedEffect(CardEvent):
    effect: str
    """A key of `EFFECTS`."""
    stars_paid: int


class Modifier(NamedTuple):
    """An ability or a round skill that changes an attack's damage."""

    card: str
    """The id of the card that has it."""
    move: str | None
    """A key of that card's `uses` for a round skill, or None for its ability."""
    change: int | None
    """None if it blocks the attack outright."""


@dataclass(frozen=True, slots=True)
class Damaged(CardEvent):
    amount: int
    hp: int
    """What is left, never below 0."""
    cause: Literal["attack", "cost", "sick"]
    modifiers: tuple[Modifier, ...] = ()
    """Why an attack's damage is not its printed figure."""


@dataclass(frozen=True, slots=True)
class Healed(CardEvent):
    amount: int
    hp: int


@dataclass(frozen=True, slots=True)
class StarsChanged(CardEvent):
    """By a skill or an added effect. Payments and a round's stars are part of their own events."""

    change: int


@dataclass(frozen=True, slots=True)
class StatusChanged(CardEvent):
    status: Status | None


@dataclass(frozen=True, slots=True)
class Moved(CardEvent):
    """By an enemy."""

    to: str
    swapped_with: str | None
    """The card that stood there, and now stands on `square`."""


@dataclass(frozen=True, slots=True)
class Defeated(CardEvent):
    pass


@dataclass(frozen=True, slots=True)
class Vanished(CardEvent):
    pass
