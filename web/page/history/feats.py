"""What a game adds to the profile: its decks, the figures of a match, and the bests and achievements made of them."""

from collections.abc import Sequence
from typing import NamedTuple

from fudaba.core.events import Event
from fudaba.core.game import Setup
from page.storage.store import Store


class Achievement(NamedTuple):
    """It is earned once the player's best for a figure reaches the goal."""

    picture: str
    """From game-icons. The build finds the names by searching the source for `Achievement("`."""
    name: str
    task: str
    figure: str
    goal: int = 1


class Feats:
    """This base is for a game with nothing of its own. Words are in the current language.

    What `deck_of` and `figures` give is cached. After changing either, raise `page.history.summaries.VERSION`.
    """

    look = ""
    """A class for the head of the profile."""

    def deck_of(self, setup: Setup, seat: int) -> str:
        """A short key for what a seat played, or nothing if it is not worth telling apart."""
        return ""

    def deck_names(self, store: Store) -> dict[str, str]:
        """By key, for the decks that have a name now."""
        return {}

    def figures(self, setup: Setup, events: Sequence[Event], seat: int, won: bool) -> dict[str, int]:
        """What a seat did in a finished match. More is better, and 0 may be left out."""
        return {}

    def bests(self) -> dict[str, str]:
        """The label of each figure whose best is shown."""
        return {}

    def achievements(self) -> list[Achievement]:
        return []
