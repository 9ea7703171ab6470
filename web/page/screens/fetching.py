"""Stands in for a screen whose code is still on its way."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from page.locales import _
from page.markup import tag
from page.screen import Screen
from page.widgets import button, page

if TYPE_CHECKING:
    from page.app import App


class Fetching(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.on_retry("")

    def on_retry(self, argument: str) -> None:
        self.failed = False
        self.app.spawn(self._fetch(), for_screen=True)

    async def _fetch(self) -> None:
        if await self.app.complete_library():
            self.app.open_address()
        else:
            self.failed = True
            self.app.draw()

    def render(self) -> Markup:
        if self.failed:
            problem = tag("p.problem", _("Part of the game did not arrive. Check your connection."), role="alert")
            return page(_("Loading…"), problem, button(".button.primary", "retry", _("Try again")))
        return page(_("Loading…"), tag("progress", aria_label=_("Loading…")))
