"""The service worker (js/sw.js), as seen from the page."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from typing import Any

from pyodide.ffi import JsException, create_proxy

import glue
import js


class Readiness(Enum):
    SAVING = "saving"
    INTERRUPTED = "interrupted"
    READY = "ready"
    UNAVAILABLE = "unavailable"


TAKE_OVER_SECONDS = 3


class OfflineCache:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.readiness = Readiness.SAVING
        self._changed = changed
        self._registration: Any = None
        self._on_change = create_proxy(lambda event: self._follow())

    @property
    def update_waiting(self) -> bool:
        """A first build also waits, for a moment, but behind no other."""
        return bool(self._registration and self._registration.active and self._registration.waiting)

    async def fill(self) -> None:
        """Start to fill the cache, or look for an update if it is full."""
        if self.readiness is Readiness.READY:
            with suppress(JsException):
                await self._registration.update()
            return
        navigator: Any = js.window.navigator
        try:
            self._registration = await navigator.serviceWorker.register("sw.js")
        except AttributeError:  # Plain HTTP, and some private windows and in-app browsers.
            self._become(Readiness.UNAVAILABLE)
        except JsException as error:
            refused = error.name in ("SecurityError", "NotSupportedError")
            self._become(Readiness.UNAVAILABLE if refused else Readiness.INTERRUPTED)
        else:
            self._follow()

    def reload_on_newest_build(self) -> None:
        location: Any = js.window.location
        if self.update_waiting:
            self._registration.waiting.postMessage("take over every tab")  # Each of them then reloads.
            # Chromium holds the new build back if the old one was busy just then, and looks again at a navigation.
            asyncio.get_event_loop().call_later(TAKE_OVER_SECONDS, lambda: location.reload())
        else:
            location.reload()

    def _follow(self) -> None:
        registration = self._registration
        if not registration:
            self._become(Readiness.UNAVAILABLE)
            return
        # A listener that is added twice is called once.
        registration.addEventListener("updatefound", self._on_change)
        coming = [worker for worker in (registration.installing, registration.waiting) if worker]
        for worker in coming:
            worker.addEventListener("statechange", self._on_change)
        if registration.active:
            self._become(Readiness.READY)
        elif any(worker.state != "redundant" for worker in coming):
            self._become(Readiness.SAVING)
        else:
            self._become(Readiness.INTERRUPTED)

    def _become(self, readiness: Readiness) -> None:
        if readiness is Readiness.READY and self.readiness is not Readiness.READY:
            glue.make_snapshot_soon()  # Its files now come from the cache.
        self.readiness = readiness
        self._changed()
