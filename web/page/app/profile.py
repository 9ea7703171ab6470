"""Joins the history to the games' own parts of it, and to what their journeys have given."""

from functools import cache, partial

from fudaba.core.markup import Child
from fudaba.games import GAMES
from page.app.games import page_of
from page.browser import dom
from page.history.ledger import Ledger
from page.history.listing import MatchList
from page.history.profile import Profile
from page.journey.glance import honour
from page.play.screen import Opener, Screen, Shell


@cache
def ledger_of(shell: Shell) -> Ledger:
    return Ledger(shell.store, lambda game: page_of(game).feats())


def opener_for(shell: Shell, path: list[str]) -> Opener | None:
    """For the parts of an address that follow `history`."""
    match path:
        case []:
            return partial(_profile, shell, "")
        case ["back-up"]:
            return partial(_back_up_at_once, shell)
        case [game] if game in GAMES:
            return partial(_profile, shell, game)
        case [game, "matches"] if game in GAMES:
            return partial(MatchList, shell, ledger_of(shell), game)
    return None


def _profile(shell: Shell, game: str) -> Profile:
    return Profile(shell, ledger_of(shell), partial(_honour, shell), game)


def _honour(shell: Shell, game: str) -> Child:
    look = page_of(game).journey_look()
    return honour(shell.store, look) if look else None


def _back_up_at_once(shell: Shell) -> Screen:
    """Where the first screen's offer leads. A reload or Back must not make another backup."""
    dom.set_address("history", replace=True)
    screen = _profile(shell, "")
    screen.backups.on_back_up()
    return screen
