from importlib import import_module

from markupsafe import Markup

from page.browser import dom
from page.saves import FRIEND, Slot
from page.screen import Screen
from page.table import PACKAGES


class Home(Screen):
    """The first screen is index.html itself, which shows whenever no other screen does."""

    def render(self) -> Markup:
        return Markup()

    def shown(self) -> None:
        for game in PACKAGES:
            dom.by_id(game).toggleAttribute("data-in-progress", Slot(self.app.shelf, game).in_progress)
            dom.by_id(game).toggleAttribute(
                "data-known", any(self.app.shelf.get(f"{kind}:{game}") for kind in ("match", "lesson"))
            )
        if self.app.shelf.keys(f"{FRIEND}:") or dom.find("#friends *"):
            self.app.spawn(self._list_friends(), for_screen=True)

    async def _list_friends(self) -> None:
        """In a task, so that start-up does not wait for it."""
        if not await self.app.complete_library():
            return
        region = dom.Region("friends")
        if html := import_module("page.friend.listing").on_home(self.app.shelf):
            region.show(html)
        else:
            region.clear()

    def storage_changed(self) -> None:
        self.shown()
