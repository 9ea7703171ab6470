"""Stands in for a screen whose code is still on its way."""

from markupsafe import Markup

from fudaba.core.markup import tag
from page.browser import dom, network
from page.browser.failures import Cause
from page.locales import _
from page.play.screen import Screen, Shell
from page.ui.widgets import button, page


class Fetching(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.on_retry()

    def on_retry(self) -> None:
        self.cause: Cause | None = None
        self.shell.spawn(self._fetch(), for_screen=True)

    def reconnected(self) -> None:
        if self.cause:
            self.on_retry()
            self.shell.draw()

    async def _fetch(self) -> None:
        if await dom.complete_library():
            self.shell.reopen()
        else:
            self.cause = await network.explain_failed_download()
            self.shell.draw()

    def render(self) -> Markup:
        if self.cause:
            problem = tag("p.problem", self.cause.words(), role="alert")
            # After an update only a reload can help, and the page offers that above every screen.
            retry = self.cause is not Cause.UPDATED and button(".button.primary", self.on_retry, _("Try again"))
            return page(_("Loading…"), problem, retry)
        return page(_("Loading…"), tag("progress", aria_label=_("Loading…")))
