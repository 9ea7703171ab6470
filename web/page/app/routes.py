"""Which address opens which screen. A feature is imported when one of its addresses is first opened."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from markupsafe import Markup

from fudaba.games import GAMES
from page.app.games import page_of
from page.app.home import Home
from page.play.screen import Opener, Screen, Shell
from page.storage.merging import is_name

if TYPE_CHECKING:
    from page.play.card_sets import NamedSet


def opener_for(shell: Shell, address: str) -> Opener | None:
    """An address is what follows `#/`. A code in one may be followed by anything, which its own reader ignores."""
    match path := address.split("/"):
        case [""]:
            return partial(Home, shell)
        case [game, *rest] if game in GAMES:
            return _within_game(shell, game, rest)
        case ["record" | "replay" as source, key, *rest] if source == "record" or is_name(key):
            from page.app.rival_replay import open_replay
            from page.coach.opening_record import OpeningRecord

            return partial(OpeningRecord, shell, open_replay, key, from_link=source == "record", side="".join(rest))
        case ["history", *rest]:
            from page.app import profile

            return profile.opener_for(shell, rest)
        case ["friend" | "friends", *_]:
            from page.friend import routes as friend_routes

            return friend_routes.opener_for(shell, _faces, path)
        case ["workshop", *rest]:
            from page.workshop import routes as workshop_routes

            designs = {game: design for game in GAMES if (design := page_of(game).card_design())}
            return workshop_routes.opener_for(shell, designs, rest)
        case ["about" | "licences" | "settings" as name]:
            from page.app.small_screens import About, Licences, SettingsScreen

            screens: dict[str, Callable[[Shell], Screen]] = {
                "about": About,
                "licences": Licences,
                "settings": SettingsScreen,
            }
            return partial(screens[name], shell)
    return None


def _faces(kept: "NamedSet") -> list[Markup]:
    design = page_of(kept.game).card_design()
    return list(map(design.face, design.listed(kept.cards))) if design else []


def _open_match(shell: Shell, game: str) -> Screen:
    from page.coach.hints import CoachedMatch
    from page.play.players import rival_in
    from page.storage.slots import Slot

    slot = Slot(shell.store, game)
    if slot.save and (rival := rival_in(slot.save)) and (look := page_of(game).journey_look()):
        from page.app.run_match import CoachedRivalMatch

        return CoachedRivalMatch(shell, look, rival, slot)
    return CoachedMatch(shell, game, slot)


def _within_game(shell: Shell, game: str, path: list[str]) -> Opener | None:
    from page.play.new_match import NewMatch, quick_start
    from page.play.rules import Rules

    match path:
        case []:
            return partial(_open_match, shell, game)
        case ["play"]:
            return partial(quick_start, shell, game)
        case ["new"]:
            return partial(NewMatch, shell, game)
        case ["rules"]:
            return partial(Rules, shell, game)
        case ["practice"]:
            from page.coach.practice import Practice

            return partial(Practice, shell, game)
        case ["learn"] if chapters := page_of(game).chapters():
            from page.play.tutorial import Tutorial

            return partial(Tutorial, shell, game, chapters)
        case ["journey" | "journeys" | "collection", *_] if look := page_of(game).journey_look():
            from page.app.run_match import CoachedRunMatch
            from page.journey import routes as journey_routes

            return journey_routes.opener_for(shell, look, path, CoachedRunMatch)
        case ["invite"]:
            from page.friend.inviting import Inviting

            return partial(Inviting, shell, game)
        case ["puzzles", *rest] if (
            len(rest) < 2 and all(map(is_name, rest)) and (words := page_of(game).puzzle_words())
        ):
            from page.puzzles import routes as puzzle_routes

            return puzzle_routes.opener_for(shell, game, words, "".join(rest))
    return page_of(game).own_screen(shell, path)
