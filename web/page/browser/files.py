"""Handing text to the player, and taking it from them."""

from typing import Any

import js
from page.browser import dom

_browser: Any = js


def download(name: str, text: str, kind: str = "application/json") -> None:
    url = _browser.URL.createObjectURL(_browser.Blob.new(dom.plain([text]), type=kind))
    anchor = _browser.document.createElement("a")
    anchor.href, anchor.download = url, name
    anchor.click()
    _browser.setTimeout(_browser.URL.revokeObjectURL, 60_000, url)


async def chosen(field: Any, limit: int) -> bytes | None:
    """The file in a file field, cut one byte past `limit` so that a reader can refuse a huge one at once."""
    if not field.files.length:
        return None
    start = field.files.item(0).slice(0, limit + 1)
    field.value = ""  # Or choosing the same file again would go unnoticed.
    content: bytes = (await start.arrayBuffer()).to_bytes()
    return content
