"""Notices that the date has changed while the page was open."""

import asyncio
from collections.abc import Callable
from datetime import datetime

from page.storage.kind import today

_LONGEST_SLEEP = 60
"""In seconds. Timers stop while a device sleeps, and its clock or time zone may be changed at any time."""


class Midnight:
    def __init__(self, on_new_day: Callable[[], None]) -> None:
        self._on_new_day, self._day = on_new_day, today()

    def check(self) -> None:
        before, self._day = self._day, today()
        if self._day != before:
            self._on_new_day()

    async def watch(self) -> None:
        """It wakes just after each whole minute, and so just after midnight."""
        while True:
            await asyncio.sleep(_LONGEST_SLEEP - datetime.now().second)
            self.check()
