"""Where things are kept. `Shelf` is small and immediate; `Archive` is large and asynchronous."""

from contextlib import suppress
from functools import cache
from typing import Any

from pyodide.ffi import JsException

import glue
import js
from page.browser import dom


def _storage() -> Any:
    """Even asking for it raises where it is blocked."""
    return js.window.localStorage


@cache
def ask_to_keep() -> None:
    """Once a visit. Safari erases what is not persistent after a week away."""
    with suppress(JsException, AttributeError):
        js.window.navigator.storage.persist()  # Not awaited: Firefox asks the player.


class Shelf:
    """localStorage under our own prefix. What cannot be written is held in memory, so that play goes on."""

    def __init__(self) -> None:
        self._prefix = dom.root().getAttribute("data-storage-prefix") or ""
        self._unsaved: dict[str, str] = {}

    @property
    def failing(self) -> bool:
        return bool(self._unsaved)

    def get(self, key: str) -> str | None:
        if key not in self._unsaved:
            with suppress(JsException):
                return _storage().getItem(self._prefix + key) or None
        return self._unsaved.get(key)

    def put(self, key: str, text: str) -> None:
        self._unsaved[key] = text
        for pending in list(self._unsaved):
            with suppress(JsException):
                _storage().setItem(self._prefix + pending, self._unsaved[pending])
                del self._unsaved[pending]

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        with suppress(JsException):
            _storage().removeItem(self._prefix + key)

    def keys(self, start: str) -> list[str]:
        found = set(self._unsaved)
        with suppress(JsException):
            storage = _storage()
            names = (storage.key(index) or "" for index in range(storage.length))
            found |= {name.removeprefix(self._prefix) for name in names if name.startswith(self._prefix)}
        return sorted(key for key in found if key.startswith(start))


class Archive:
    """IndexedDB. Where that is blocked it holds nothing, and says so to whoever tries to add to it."""

    async def put(self, key: str, text: str) -> bool:
        try:
            await glue.database.write(dom.plain([[key, text]]))
        except JsException:
            return False
        ask_to_keep()
        return True

    async def get(self, key: str) -> str | None:
        with suppress(JsException):
            return next(iter((await glue.database.read(key, key))[1]), None)
        return None

    async def values(self) -> list[str]:
        with suppress(JsException):
            return list((await glue.database.read("", "\uffff"))[1])
        return []
