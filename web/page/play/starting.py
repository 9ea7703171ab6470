"""Starting a match from the player's choices."""

from page.play.choices import Choices
from page.play.saving import new_save
from page.play.screen import Shell
from page.storage.slots import Slot


def start_match(shell: Shell, game: str, choices: Choices) -> None:
    """For a player who has seen the form, and so any stand-ins for what they picked."""
    form = shell.table(game).form(shell.store, choices)
    Slot(shell.store, game).replace(new_save(game, choices.players_for(shell.store, game), form.setup()))
    choices.picks |= form.stand_ins()
    choices.remember(shell.store, game)
    shell.trying.pop(game, None)


def start_unasked(shell: Shell, game: str, choices: Choices) -> str:
    """Gives the address to go on to. That is the form, if a deck or a set that was picked cannot be played."""
    if shell.table(game).form(shell.store, choices).stand_ins():
        shell.trying[game] = choices
        return f"{game}/new"
    start_match(shell, game, choices)
    return game
