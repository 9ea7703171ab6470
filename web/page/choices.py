"""How the player likes to play a game, remembered from one match to the next."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Self

from fudaba.core.game import Setup
from fudaba.opponents import LEVELS
from page.markup import Child
from page.saves import HUMAN, KeyValue


@dataclass
class Choices:
    opponent: str = LEVELS[0]
    """A level, or HUMAN."""
    seat: int = 0
    picks: dict[str, str] = field(default_factory=dict)
    """The answers to the game's own form."""

    @classmethod
    def last(cls, shelf: KeyValue, game: str) -> Self:
        with suppress(ValueError, TypeError):
            choices = cls(**json.loads(shelf.get(f"choices:{game}") or "{}"))
            if choices.opponent in (HUMAN, *LEVELS) and choices.seat in (0, 1) and isinstance(choices.picks, dict):
                return choices
        return cls()

    def remember(self, shelf: KeyValue, game: str) -> None:
        shelf.put(f"choices:{game}", json.dumps(asdict(self)))

    @property
    def players(self) -> list[str]:
        return [HUMAN, self.opponent] if self.seat == 0 else [self.opponent, HUMAN]


class SetupForm:
    """A game's own part of the new-match screen. Its fields use the action "pick"."""

    seats_differ = True
    """Whether it is worth asking which seat the player wants."""

    def __init__(self, shelf: KeyValue, choices: Choices) -> None:
        self.shelf, self.choices = shelf, choices

    def render(self) -> Child:
        return None

    def deck_field(self) -> Child:
        """All that someone who is invited to a match may choose."""
        return None

    def describe(self, setup: Setup) -> list[str]:
        """A setup's options, for someone who did not choose them."""
        return []

    def setup(self) -> Setup:
        """The keywords for `new_match`."""
        return {}
