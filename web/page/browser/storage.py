"""The browser's two storages, under our own prefix. `page.browser.places` says what each method does."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from pyodide.ffi import JsException

import glue
import js
from page.browser import dom
from page.browser.places import PAST_MATCH, DatabaseFailed, shared_start

Answer = TypeVar("Answer")

# Safari has been known never to answer. A large import needs most of this on a slow phone.
DATABASE_SECONDS = 30

_browser: Any = js


def _prefix() -> str:
    return dom.root_value("data-storage-prefix")


@cache
def ask_to_keep() -> None:
    """Once a visit. A browser may erase what is not persistent."""
    with suppress(JsException, AttributeError):
        js.window.navigator.storage.persist()  # Not awaited: Firefox asks the player.


@cache
def _other_tabs() -> Any:
    """IndexedDB has no event for another tab's changes, so tabs tell one another."""
    return _browser.BroadcastChannel.new(_prefix())


def watch_other_tabs(on_change: Callable[[str], None]) -> None:
    """`on_change` gets what the changed keys begin with."""

    def on_storage(event: Any) -> None:
        if (key := event.key or _prefix()).startswith(_prefix()):
            on_change(key.removeprefix(_prefix()))

    dom.listen(js.window, "storage", on_storage)
    dom.listen(_other_tabs(), "message", lambda event: on_change(str(event.data)))


class LocalStorage:
    """Even asking for `localStorage` raises where it is blocked."""

    def __init__(self) -> None:
        self._prefix = _prefix()

    def get(self, key: str) -> str | None:
        with suppress(JsException):
            return _browser.localStorage.getItem(self._prefix + key) or None
        return None

    def put(self, key: str, text: str) -> bool:
        with suppress(JsException):
            _browser.localStorage.setItem(self._prefix + key, text)
            return True
        return False

    def remove(self, key: str) -> None:
        with suppress(JsException):
            _browser.localStorage.removeItem(self._prefix + key)

    def keys(self) -> list[str]:
        with suppress(JsException):
            keys = _browser.Object.keys(_browser.localStorage).to_py()
            return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]
        return []


class IndexedDatabase:
    async def read(self, start: str) -> dict[str, str]:
        first = start.removeprefix(PAST_MATCH)
        keys, texts = (await _answer(glue.database.read(first, f"{first}\uffff"))).to_py()
        found = ((key if ":" in key else PAST_MATCH + key, text) for key, text in zip(keys, texts, strict=True))
        return {key: text for key, text in found if key.startswith(start) and isinstance(text, str)}

    async def read_each(self, keys: Sequence[str]) -> dict[str, str]:
        texts = await _answer(glue.database.readEach(dom.plain([key.removeprefix(PAST_MATCH) for key in keys])))
        return {key: text for key, text in zip(keys, texts.to_py(), strict=True) if isinstance(text, str)}

    async def keys(self, start: str) -> list[str]:
        first = start.removeprefix(PAST_MATCH)
        found = json.loads(await _answer(glue.database.keys(first, f"{first}\uffff")))
        return [PAST_MATCH + key for key in found if ":" not in key] if start == PAST_MATCH else list(found)

    async def count(self, start: str) -> int:
        return await _answer(glue.database.count(start, f"{start}\uffff"))

    async def write(self, changes: Mapping[str, str | None]) -> None:
        await _answer(
            glue.database.write(dom.plain([[key.removeprefix(PAST_MATCH), text] for key, text in changes.items()]))
        )
        _other_tabs().postMessage(shared_start(changes))
        ask_to_keep()


async def _answer(request: Awaitable[Answer]) -> Answer:
    try:
        return await asyncio.wait_for(request, DATABASE_SECONDS)
    except (JsException, TimeoutError) as error:
        raise DatabaseFailed from error
