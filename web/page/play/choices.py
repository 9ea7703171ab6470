"""How the player likes to play a game, remembered from one match to the next."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from fudaba.core.game import SEATS, Setup
from fudaba.core.markup import Child
from fudaba.core.text import parse_json, tidy_name
from fudaba.games import game_named
from fudaba.opponents import LEVELS
from page.locales import _
from page.play.journeys import rivals_met
from page.play.players import COMPUTERS, EVEN, Player, Role, player_from, rival_player, seated
from page.play.rating import even_opponent
from page.storage.kind import all_text
from page.storage.saves import HUMAN
from page.storage.store import Store
from page.ui.widgets import choice

if TYPE_CHECKING:
    from fudaba.journey.data import Rival

RIVAL = "rival"
"""Where `Choices.picks` names one of a journey's rivals for the computer to play as."""


def name_pick(seat: int) -> str:
    """Where `Choices.picks` holds the name of one of two people."""
    return f"name-{seat}"


@dataclass
class Choices:
    opponent: str = LEVELS[0]
    """One of COMPUTERS, or HUMAN."""
    seat: int = 0
    picks: dict[str, str] = field(default_factory=dict)
    """The answers to the game's own form."""

    @classmethod
    def last(cls, store: Store, *names: str) -> Self:
        """The first that have been remembered under one of these names, or else the defaults."""
        for name in names:
            with suppress(ValueError, TypeError, AttributeError):
                choices = cls(**parse_json(store.preference(f"choices:{name}")))
                known = choices.opponent in (HUMAN, *COMPUTERS) and choices.seat in SEATS
                if known and all_text(list(choices.picks.values())):
                    return choices
        return cls()

    def remember(self, store: Store, name: str) -> None:
        """Under a game's name, they are what Play starts. So remember only what the player has started."""
        store.prefer(f"choices:{name}", json.dumps(asdict(self)))

    @property
    def players(self) -> list[Player]:
        return seated(self.seat, player_from(self.opponent))

    def name_at(self, seat: int) -> str:
        """What one of two people has said that they are called, if anything."""
        return tidy_name(self.picks.get(name_pick(seat), ""))

    def rival(self, store: Store, game: str) -> "Rival | None":
        picked = self.picks.get(RIVAL) if self.opponent in LEVELS else None
        return rivals_met(store, game).get(picked) if picked else None

    def players_for(self, store: Store, game: str) -> list[Player]:
        """A rival brings its style, and plays at the level that was chosen."""
        if self.opponent == EVEN:
            return seated(self.seat, even_opponent(store, game))
        if self.opponent == HUMAN:
            return [Player(Role.PERSON, self.name_at(seat)) for seat in SEATS]
        if (rival := self.rival(store, game)) is None:
            return self.players
        return seated(self.seat, rival_player(game, rival, f"{self.opponent}:{rival.style}".removesuffix(":")))

    def picker(self, name: str) -> Callable[[str], None]:
        """What to call when the answer to one of the form's questions changes."""
        return partial(self.picks.__setitem__, name)


class Trying(dict[str, Choices]):
    """By game, what has been picked for a match that has not started. The first screen forgets it."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def choices(self, game: str, last_used: str = "") -> Choices:
        """They begin as the ones remembered under `last_used`, or else under the game's name."""
        return self.setdefault(game, Choices.last(self._store, last_used, game))


class SetupForm:
    """A game's own part of the new-match screen."""

    seats_differ = True
    """Whether it is worth asking which seat the player wants."""

    def __init__(self, store: Store, choices: Choices) -> None:
        self.store, self.choices = store, choices

    def seat_labels(self, game: str) -> tuple[str, str]:
        """What two people choose between."""
        return game_named(game).seat_names()

    def seat_field(self, game: str, seat: int, on_seat: Callable[[str], None]) -> Child:
        """Nothing if the seats do not differ."""
        seats = {str(place): (label, "") for place, label in enumerate(self.seat_labels(game))}
        return self.seats_differ and choice(_("Your side"), "seat", on_seat, seats, str(seat))

    def render(self) -> Child:
        return None

    def deck_field(self) -> Child:
        """All that someone who is invited to a match may choose."""
        return None

    def describe(self, setup: Setup) -> list[str]:
        """A setup's options, for someone who did not choose them."""
        return []

    @staticmethod
    def rulings_changed_in(view: Any) -> list[str]:
        """A line for each house ruling of a match that is not the usual one."""
        return []

    @staticmethod
    def earlier_rulings_in(view: Any) -> str:
        """A few plain words, if all that differs is that the match is from before some rulings, as a puzzle may be."""
        return ""

    def rulings_changed(self) -> list[str]:
        """The same, for the match that these choices would start."""
        return []

    def on_reset_rulings(self) -> None:
        """Go back to the usual house rulings."""

    def stand_ins(self) -> dict[str, str]:
        """For each pick that cannot be played, what the form offers in its place."""
        return {}

    def setup(self) -> Setup:
        """The keywords for `new_match`."""
        return {}
