"""Which address opens which screen. A screen's module is imported when it is first needed."""

from __future__ import annotations

import re
from importlib import import_module
from typing import TYPE_CHECKING

from page.screen import Redirect, Screen

if TYPE_CHECKING:
    from page.app import App

_GAME = "(zenshinken|twinkle-master)"

# The groups of a pattern are the screen's arguments.
_ROUTES = {
    "": "screens.home.Home",
    _GAME: "screens.match.MatchScreen",
    f"{_GAME}/practice": "screens.practice.Practice",
    f"{_GAME}/play": "screens.new_match.quick_start",
    f"{_GAME}/new": "screens.new_match.NewMatch",
    f"{_GAME}/learn": "screens.tutorial.Tutorial",
    f"{_GAME}/puzzles": "puzzles.listing.PuzzleList",
    f"{_GAME}/puzzles/(.+)": "puzzles.solving.PuzzleScreen",
    f"{_GAME}/rules": "screens.rules.Rules",
    "twinkle-master/decks": "twinkle.deck_list.DeckList",
    "twinkle-master/decks/([0-9a-f]+)": "twinkle.deck_builder.DeckBuilder",
    "twinkle-master/deck/(.+)": "twinkle.deck_view.DeckView",
    "(replay|record)/(.*)": "screens.opening_record.OpeningRecord",
    "workshop": "workshop.set_list.SetList",
    r"workshop/(\w+)(?:/(\d{1,4}))?": "workshop.set_editor.SetEditor",
    r"workshop/(\w+)/card/(\d{1,4})": "workshop.card_editor.CardEditor",
    r"workshop/(\w+)/balance": "workshop.balance.BalanceScreen",
    r"workshop/(\w+)/print": "workshop.printing.PrintScreen",
    f"{_GAME}/invite": "friend.inviting.Inviting",
    "friend/(.*)": "friend.opening.open_link",
    "friends": "friend.hub.Hub",
    "friends/([0-9a-f]+)": "friend.match.open_match",
    "settings": "screens.settings.SettingsScreen",
    "about": "screens.about.About",
    "history": "screens.history.HistoryScreen",
}


def open_screen(app: App, address: str) -> Screen:
    for pattern, name in _ROUTES.items():
        if found := re.fullmatch(pattern, address):
            module, _dot, maker = name.rpartition(".")
            screen: Screen = getattr(import_module(f"page.{module}"), maker)(app, *found.groups())
            return screen
    raise Redirect("")


def screen_modules() -> list[str]:
    return [f"page.{name.rpartition('.')[0]}" for name in _ROUTES.values()]
