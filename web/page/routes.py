"""Which address opens which screen. A screen's module is imported when it is first needed."""

from __future__ import annotations

import re
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from page.screen import NoSuchAddress, Screen

if TYPE_CHECKING:
    from page.app import App

_GAME = "(zenshinken|twinkle-master)"
_NAME = r"([\w~-]+)"
_PLACE = r"(\d{1,4})"

# The groups of a pattern are the screen's arguments.
_ROUTES = {
    "": "screens.home.Home",
    _GAME: "screens.match.MatchScreen",
    f"{_GAME}/practice": "screens.practice.Practice",
    f"{_GAME}/play": "screens.new_match.quick_start",
    f"{_GAME}/new": "screens.new_match.NewMatch",
    f"{_GAME}/learn": "screens.tutorial.Tutorial",
    f"{_GAME}/puzzles": "puzzles.listing.PuzzleList",
    f"{_GAME}/puzzles/{_NAME}": "puzzles.solving.PuzzleScreen",
    f"{_GAME}/rules": "screens.rules.Rules",
    "twinkle-master/decks": "twinkle.deck_list.DeckList",
    f"twinkle-master/decks/{_NAME}": "twinkle.deck_builder.DeckBuilder",
    "twinkle-master/deck/(.+)": "twinkle.deck_view.DeckView",
    f"(replay)/{_NAME}": "screens.opening_record.OpeningRecord",
    "(record)/(.*)": "screens.opening_record.OpeningRecord",
    "workshop": "workshop.set_list.SetList",
    f"workshop/{_NAME}(?:/{_PLACE})?": "workshop.set_editor.SetEditor",
    f"workshop/{_NAME}/card/{_PLACE}": "workshop.card_editor.CardEditor",
    f"workshop/{_NAME}/balance": "workshop.balance.BalanceScreen",
    f"workshop/{_NAME}/print": "workshop.printing.PrintScreen",
    f"{_GAME}/invite": "friend.inviting.Inviting",
    "friend/(.*)": "friend.opening.open_link",
    "friends": "friend.hub.Hub",
    f"friends/{_NAME}": "friend.match.open_match",
    "settings": "screens.settings.SettingsScreen",
    "about": "screens.about.About",
    "licences": "screens.licences.Licences",
    "history": "screens.history.HistoryScreen",
    "history/back-up": "screens.history.back_up_at_once",
}
_DAMAGED = "screens.damaged.open_damaged"


def is_known(address: str) -> bool:
    return any(re.fullmatch(pattern, address) for pattern in _ROUTES)


def open_screen(app: App, address: str) -> Screen:
    with suppress(NoSuchAddress):
        for pattern, name in _ROUTES.items():
            if found := re.fullmatch(pattern, address):
                return _made(name, app, *found.groups())
    return _made(_DAMAGED, app, address)


def _made(name: str, app: App, *arguments: str) -> Screen:
    module, _dot, maker = name.rpartition(".")
    screen: Screen = getattr(import_module(f"page.{module}"), maker)(app, *arguments)
    return screen


def screen_modules() -> list[str]:
    return [f"page.{name.rpartition('.')[0]}" for name in (*_ROUTES.values(), _DAMAGED)]
