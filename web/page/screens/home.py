from markupsafe import Markup

from page.browser import dom
from page.saves import Slot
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

    def storage_changed(self) -> None:
        self.shown()
