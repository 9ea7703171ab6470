"""The system's share sheet, and reading the clipboard."""

from typing import Any

from pyodide.ffi import JsException

import js
from page.browser import dom

_browser: Any = js


def can_share() -> bool:
    return hasattr(_browser.navigator, "share")


async def share(text: str) -> bool:
    """False if the player backed out."""
    try:
        await _browser.navigator.share(dom.plain({"url" if text.startswith("http") else "text": text}))
    except JsException:
        return False
    return True


async def clipboard() -> str | None:
    try:
        return str(await _browser.navigator.clipboard.readText())
    except (JsException, AttributeError):
        return None
