"""Handing text to the player, and taking it from them."""

from typing import Any

from pyodide.ffi import JsException

import js
from page.browser import dom

_browser: Any = js


def download(name: str, text: str) -> None:
    url = _browser.URL.createObjectURL(_browser.Blob.new(dom.plain([text]), type="application/json"))
    anchor = _browser.document.createElement("a")
    anchor.href, anchor.download = url, name
    anchor.click()
    _browser.setTimeout(_browser.URL.revokeObjectURL, 60_000, url)


async def copy(text: str) -> bool:
    try:
        await _browser.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        return False
    return True
