"""Fills the offline cache, offers updates, and tries again whatever a lost connection stopped."""

import asyncio
from collections.abc import Callable

from page.browser import dom, network
from page.browser.failures import Cause
from page.browser.network import Server
from page.browser.offline_cache import OfflineCache, Readiness
from page.offline import notes
from page.play.screen import Shell

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 5, 60


class OfflinePlay:
    def __init__(self, shell: Shell, on_reconnected: Callable[[], None]) -> None:
        self._shell, self._on_reconnected = shell, on_reconnected
        self._cache = OfflineCache(self._cache_changed)
        self._line, self._strip = dom.Region("offline"), dom.Region("outdated")
        for region in (self._line, self._strip):
            region.on_button(self._cache.reload_on_newest_build)
        self._outdated = False
        """Whether this build has asked for a file that the server no longer has."""
        self._retry_due = False
        self._retrying: asyncio.Task[None] | None = None

    async def fill_cache(self) -> None:
        """Only once the page is playable, so that it does not compete with the first load."""
        if dom.is_site():
            await self._cache.fill()

    def draw(self) -> None:
        if not dom.is_site():
            return
        readiness = self._cache.readiness
        dom.set_root_value("data-offline", readiness.value)
        self._line.show(notes.update_offer() if self._cache.update_waiting else notes.readiness_line(readiness))
        if self._outdated:
            self._strip.show(notes.reload_offer())

    def download_failed(self, cause: str) -> None:
        if Cause(cause) is Cause.UPDATED:
            self._outdated = True
            self.draw()
        else:
            self._retry_later()

    def reconnected(self) -> None:
        self._retry_due = False
        self._on_reconnected()
        self._shell.spawn(self.fill_cache())

    def _cache_changed(self) -> None:
        self.draw()
        if self._cache.readiness is Readiness.INTERRUPTED:
            self._retry_later()

    def _retry_later(self) -> None:
        self._retry_due = True
        if self._retrying is None or self._retrying.done():
            self._retrying = self._shell.spawn(self._retry())

    async def _retry(self) -> None:
        """No event says that a server is back, so it is asked, less and less often, until a retry has worked."""
        seconds = FIRST_RETRY_SECONDS
        await asyncio.sleep(seconds)
        while self._retry_due:
            if await network.check_server() is not Server.UNREACHABLE:
                self.reconnected()
            seconds = min(2 * seconds, LONGEST_RETRY_SECONDS)
            await asyncio.sleep(seconds)
