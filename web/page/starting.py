"""Starting a match from the player's choices."""

from page.app import App
from page.choices import Choices
from page.session import Session
from page.storage.slots import Slot
from page.table import table_for


def start_match(app: App, game: str, choices: Choices) -> None:
    """For a player who has seen the form, and so any stand-ins for what they picked."""
    form = table_for(game).form(app.store, choices)
    Session.start(game, choices.players, form.setup(), Slot(app.store, game).replace)
    choices.picks |= form.stand_ins()
    choices.remember(app.store, game)
    app.trying.pop(game, None)


def start_unasked(app: App, game: str, choices: Choices) -> str:
    """Gives the address to go on to. That is the form, if a deck or a set that was picked cannot be played."""
    if table_for(game).form(app.store, choices).stand_ins():
        app.trying[game] = choices
        return f"{game}/new"
    start_match(app, game, choices)
    return game
