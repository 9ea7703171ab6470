"""Starting a match without losing the one before it, and remembering how the player likes to play."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field

from fudaba import BadSetup
from fudaba.core.game import Setup
from fudaba.opponents import LEVELS
from page.app import App
from page.saves import HUMAN, KeyValue, Save, Slot
from page.session import Session


@dataclass
class Choices:
    opponent: str = "casual"
    """A level, or HUMAN."""
    seat: int = 0
    setup: Setup = field(default_factory=dict)

    @classmethod
    def last(cls, shelf: KeyValue, game: str) -> "Choices":
        with suppress(ValueError, TypeError):
            choices = cls(**json.loads(shelf.get(f"choices:{game}") or "{}"))
            if choices.opponent in (HUMAN, *LEVELS) and choices.seat in (0, 1) and isinstance(choices.setup, dict):
                return choices
        return cls()

    def remember(self, shelf: KeyValue, game: str) -> None:
        shelf.put(f"choices:{game}", json.dumps(asdict(self)))

    @property
    def players(self) -> list[str]:
        return [HUMAN, self.opponent] if self.seat == 0 else [self.opponent, HUMAN]


def replace_match(app: App, game: str, begin: Callable[[Callable[[Save], None]], Session]) -> None:
    """Make the session that `begin` starts the game's match. An unfinished one goes into the history."""
    slot = Slot(app.shelf, game)

    def store(save: Save) -> None:
        if slot.text is not None and slot.in_progress:
            app.history.add(slot.text)
            app.spawn(app.history.file_away())
        slot.store(save)

    begin(store)


def start_as_before(app: App, game: str) -> None:
    choices = Choices.last(app.shelf, game)
    try:
        replace_match(app, game, lambda store: Session.start(game, choices.players, choices.setup, store))
    except BadSetup:  # Remembered from a deck or set that is no longer there.
        replace_match(app, game, lambda store: Session.start(game, choices.players, {}, store))
