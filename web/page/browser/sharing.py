"""The system's share sheet, and the clipboard.

On iOS they work only inside the tap's own handler, which a task has already left. So each function here makes its
request at once, and only the answer is awaited.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from enum import Enum, auto
from typing import Any

from pyodide.ffi import JsException

import js
from page.browser import dom

_browser: Any = js


class Shared(Enum):
    SENT = auto()
    CANCELLED = auto()
    FAILED = auto()


def can_share() -> bool:
    return hasattr(_browser.navigator, "share")


def share(text: str) -> Coroutine[Any, Any, Shared]:
    request = dom.plain({"url" if text.startswith("http") else "text": text})
    answer = _ask_now(lambda: _browser.navigator.share(request))

    async def outcome() -> Shared:
        try:
            await answer
        except JsException as error:
            return Shared.CANCELLED if error.name == "AbortError" else Shared.FAILED
        return Shared.SENT

    return outcome()


def copy(text: str) -> Coroutine[Any, Any, bool]:
    answer = _ask_now(lambda: _browser.navigator.clipboard.writeText(text))

    async def outcome() -> bool:
        try:
            await answer
        except (JsException, AttributeError):
            return False
        return True

    return outcome()


def clipboard() -> Coroutine[Any, Any, str | None]:
    answer = _ask_now(lambda: _browser.navigator.clipboard.readText())

    async def outcome() -> str | None:
        try:
            return str(await answer)
        except (JsException, AttributeError):
            return None

    return outcome()


def _ask_now(request: Callable[[], Awaitable[Any]]) -> Awaitable[Any]:
    """A request that fails on the spot fails when it is awaited, like any other."""
    try:
        return request()
    except (JsException, AttributeError) as error:
        failed = asyncio.get_event_loop().create_future()
        failed.set_exception(error)
        return failed
