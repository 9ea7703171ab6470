"""Stands in for a screen whose code is still on its way."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from page.browser import network
from page.locales import _
from page.markup import tag
from page.offline.failures import Cause
from page.screen import Screen
from page.widgets import button, page

if TYPE_CHECKING:
    from page.app import App


class Fetching(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.on_retry("")

    def on_retry(self, argument: str) -> None:
        self.cause: Cause | None = None
        self.app.spawn(self._fetch(), for_screen=True)

    def reconnected(self) -> None:
        if self.cause:
            self.on_retry("")
            self.app.draw()

    async def _fetch(self) -> None:
        if await self.app.complete_library():
            self.app.open_address()
        else:
            self.cause = await network.explain_failed_download()
            self.app.draw()

    def render(self) -> Markup:
        if self.cause:
            problem = tag("p.problem", self.cause.words(), role="alert")
            # After an update only a reload can help, and the page offers that above every screen.
            retry = self.cause is not Cause.UPDATED and button(".button.primary", "retry", _("Try again"))
            return page(_("Loading…"), problem, retry)
        return page(_("Loading…"), tag("progress", aria_label=_("Loading…")))
