"""Past matches. Each goes on the shelf at once, so that a closing tab cannot lose it, and then into the archive."""

import zlib
from typing import Protocol

from fudaba import BadRecord
from page.saves import KeyValue, Save

WAITING = "history:"


class Store(Protocol):
    async def put(self, key: str, text: str) -> bool: ...
    async def get(self, key: str) -> str | None: ...
    async def values(self) -> list[str]: ...


class History:
    def __init__(self, shelf: KeyValue, archive: Store) -> None:
        self._shelf, self._archive = shelf, archive

    def add(self, text: str) -> None:
        """Keep a save, even one that cannot be read. Follow with `file_away`."""
        self._shelf.put(WAITING + _key(text), text)

    async def store(self, text: str) -> None:
        """Straight into the archive if it can be, for more saves than the shelf could hold."""
        if not await self._archive.put(_key(text), text):
            self.add(text)

    async def file_away(self) -> None:
        for key in self._shelf.keys(WAITING):
            text = self._shelf.get(key)
            if text and await self._archive.put(key.removeprefix(WAITING), text) and self._shelf.get(key) == text:
                self._shelf.remove(key)

    async def get(self, key: str) -> str | None:
        return self._shelf.get(WAITING + key) or await self._archive.get(key)

    async def texts(self) -> list[str]:
        waiting = [text for key in self._shelf.keys(WAITING) if (text := self._shelf.get(key))]
        return [*await self._archive.values(), *waiting]

    async def everything(self) -> tuple[list[Save], list[str]]:
        """The saves, newest first, and the texts that cannot be read."""
        saves, unreadable = {}, {}
        for text in await self.texts():
            try:
                save = Save.parse(text)
                saves[save.id] = save
            except BadRecord:
                unreadable[text] = text
        return sorted(saves.values(), key=lambda save: -save.time), list(unreadable)


def _key(text: str) -> str:
    try:
        return Save.parse(text).id
    except BadRecord:
        return f"unreadable-{zlib.crc32(text.encode(errors='replace')):08x}"
