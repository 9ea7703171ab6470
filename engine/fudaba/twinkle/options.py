"""Beginner mode, and the house rulings that a match may change."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from fudaba.core.errors import BadSetup
from fudaba.core.frozen import FrozenDict
from fudaba.twinkle.locales import _

CHOICES: Mapping[str, tuple[object, ...]] = {
    "beginner": (False, True),
    "opening_cards": (1, 2, 3, 4, 5, 6),
    "fifth_star": ("vanish", "cap"),
    "summon_stars": (0, 1, 2, 3, 4),
    "summon_ready": (True, False),
    "step_cost": (1, 2, 3, 4),
    "status_lasts": ("cured", "round"),
    "trade_places": (True, False),
    "make_room": (True, False),
}
BEFORE_MOVING = FrozenDict({"trade_places": False, "make_room": False})
"""The rulings of release 0.1.0, which had neither option."""
FIRST_RELEASE = FrozenDict({"opening_cards": 3, **BEFORE_MOVING})
"""All the options in which release 0.1.0 differs from today's defaults."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """Each comment names the rule that describes the option."""

    beginner: bool = False  # T8
    opening_cards: int = 4  # TH1
    fifth_star: str = "vanish"  # TH3
    summon_stars: int = 1  # TH5
    summon_ready: bool = True  # TH5
    step_cost: int = 1  # TH6
    status_lasts: str = "cured"  # TH10
    trade_places: bool = True  # TH22
    make_room: bool = True  # TH23

    @classmethod
    def checked(cls, setup: Mapping[str, Any]) -> Self:
        for name, choices in CHOICES.items():
            if type(setup[name]) is not type(choices[0]) or setup[name] not in choices:  # Python holds True == 1.
                listed = ", ".join(map(str, choices))
                raise BadSetup(_("The option “{name}” must be one of: {choices}.", name=name, choices=listed))
        return cls(**{name: setup[name] for name in CHOICES})
