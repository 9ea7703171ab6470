"""Starting a match without losing the one before it."""

from collections.abc import Callable

from page.app import App
from page.choices import Choices
from page.saves import Save, Slot
from page.session import Session
from page.table import table_for


def replace_match(
    app: App, game: str, begin: Callable[[Callable[[Save], None]], Session], practice: bool = False
) -> None:
    """Make the session that `begin` starts the game's match. An unfinished one goes into the history."""
    slot = Slot(app.shelf, game, practice)

    def store(save: Save) -> None:
        if slot.text is not None and slot.in_progress:
            app.keep_in_history(slot.text)
        slot.store(save)

    begin(store)


def start_match(app: App, game: str, choices: Choices) -> None:
    setup = table_for(game).form(app.shelf, choices).setup()
    replace_match(app, game, lambda store: Session.start(game, choices.players, setup, store))
