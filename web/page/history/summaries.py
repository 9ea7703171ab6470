"""The cache of entries in IndexedDB. It is in parts, so that one more match rewrites little."""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress

from page.browser.places import DatabaseFailed
from page.history.entry import Entry
from page.history.slices import Slices
from page.storage.kind import digest
from page.storage.store import Store

VERSION = 1
"""Raise it whenever an entry is worked out differently. Every match is then read again."""

_PARTS = 64


class Summaries:
    """Nothing here is the only copy of anything: a part that is missing, damaged or outdated counts as empty."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._parts: dict[str, dict[str, Entry]] = {str(number): {} for number in range(_PARTS)}
        self._texts: dict[str, str] = {}
        """Each part as it was last read or written."""
        self._unwritten: set[str] = set()
        self.edition = 0
        """It rises with every change."""

    def __iter__(self) -> Iterator[Entry]:
        return (entry for part in self._parts.values() for entry in part.values())

    def get(self, name: str) -> Entry | None:
        return self._parts[_part_of(name)].get(name)

    def put(self, entry: Entry) -> None:
        if entry != self.get(entry.name):
            self._changing(entry.name)[entry.name] = entry

    def remove(self, name: str) -> None:
        del self._changing(name)[name]

    async def read(self, slices: Slices) -> None:
        """Take in whatever another tab or an import has done to the cache. Raises `DatabaseFailed`."""
        texts = await self._store.read_cache()
        for part in self._parts:
            if (text := texts.get(part, "")) != self._texts.get(part, ""):
                self._parts[part], self._texts[part] = _parsed(text), text
                self._unwritten.discard(part)
                self.edition += 1
                await slices.give_way()

    async def write(self, slices: Slices) -> None:
        texts = {}
        for part in sorted(self._unwritten):
            body = json.dumps(list(self._parts[part].values()), separators=(",", ":"))
            texts[part] = _seal(body) + body
            await slices.give_way()
        with suppress(DatabaseFailed):  # The entries stay in memory, and the next write tries again.
            await self._store.write_cache(texts)
            self._texts |= texts
            self._unwritten -= set(texts)

    def _changing(self, name: str) -> dict[str, Entry]:
        self._unwritten.add(part := _part_of(name))
        self.edition += 1
        return self._parts[part]


def _part_of(name: str) -> str:
    return str(zlib.crc32(name.encode(errors="replace")) % _PARTS)


def _seal(body: str) -> str:
    return f"{VERSION} {len(Entry._fields)} {digest(body)}\n"


def _parsed(text: str) -> dict[str, Entry]:
    """The seal shows that this version wrote the text, so it needs no other check."""
    seal, line_end, body = text.partition("\n")
    return {fields[0]: Entry._make(fields) for fields in json.loads(body)} if seal + line_end == _seal(body) else {}
