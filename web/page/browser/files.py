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


class ChosenFile:
    def __init__(self, field: Any) -> None:
        self._file = field.files.item(0)
        self.name: str = self._file.name
        field.value = ""  # Or choosing the same file again would go unnoticed.

    async def read(self, limit: int) -> bytes:
        """Cut one byte past `limit`, so that a reader can refuse a huge file at once."""
        content: bytes = (await self._file.slice(0, limit + 1).arrayBuffer()).to_bytes()
        return content
