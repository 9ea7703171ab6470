from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from markupsafe import Markup

from page.backup_offer import BackupOffer
from page.browser import dom
from page.screen import Screen
from page.storage.friends import FRIENDS
from page.storage.slots import Slot
from page.table import PACKAGES

if TYPE_CHECKING:
    from page.app import App


class Home(Screen):
    """The first screen is index.html itself, which shows whenever no other screen does."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.backup_offer = BackupOffer(app)

    def handlers(self) -> tuple[object, ...]:
        return (self.backup_offer,)

    def render(self) -> Markup:
        return Markup()

    def shown(self) -> None:
        store = self.app.store
        self.app.trying.clear()
        for game in PACKAGES:
            slot = Slot(store, game)
            dom.by_id(game).toggleAttribute("data-in-progress", slot.in_progress)
            dom.by_id(game).toggleAttribute("data-known", bool(slot.text or store.preference(f"lesson:{game}")))
        self.app.spawn(self._fill_in(), for_screen=True)

    async def _fill_in(self) -> None:
        """In a task, so that start-up does not wait for it."""
        store = self.app.store
        _show("backup-offer", await self.backup_offer.render())
        if (store.texts(FRIENDS) or dom.find("#friends *")) and await self.app.complete_library():
            _show("friends", import_module("page.friend.listing").on_home(store))

    def storage_changed(self) -> None:
        self.shown()


def _show(name: str, html: str) -> None:
    if html:
        dom.Region(name).show(html)
    else:
        dom.Region(name).clear()
