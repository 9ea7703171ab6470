"""The one store. Screens read and write through it at once, whichever of the browser's two storages an item lives in.

Every write goes to localStorage first, so that a closing tab cannot lose it. An item that belongs in IndexedDB is then
filed there in the background, which frees the room again. What neither will take is held in memory, and play goes on.
"""

import asyncio
import os
from collections.abc import Callable, Coroutine, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from page.browser.places import Database, DatabaseFailed, Local, shared_start
from page.storage.cards import Edited
from page.storage.kind import AnItem, Kind, Place, digest
from page.storage.kinds import KINDS, kind_of
from page.storage.merging import COPY_MARK, Merge, original_name

AnEdited = TypeVar("AnEdited", bound=Edited)

CACHE = "cache:"
"""What the keys of the history's cache begin with. They are in IndexedDB, belong to no kind, and are in no backup."""

_FILED_KINDS = [kind for kind in KINDS if kind.place is not Place.LOCAL]


class Fetched(NamedTuple):
    texts: dict[str, str]
    """By name."""
    whole: bool
    """False if IndexedDB could not be read, which leaves only what was waiting to be filed."""


class Store:
    def __init__(
        self,
        local: Local,
        database: Database,
        in_background: Callable[[Coroutine[Any, Any, None]], object],
        on_change: Callable[[], None],
    ) -> None:
        """`on_change` is called when the background finds something that a screen may have to show."""
        self._local, self._database = local, database
        self.in_background, self._on_change = in_background, on_change
        self._unsaved: dict[str, str] = {}
        self._filed: dict[str, str] = {}
        """What IndexedDB holds of the kinds that have a copy in memory."""
        self._deleted: set[str] = set()
        """Keys that IndexedDB still has to forget."""
        self._parsed: dict[str, tuple[str, Any]] = {}
        self._sittings: dict[str, tuple[str, str]] = {}
        """By key: this tab's sitting, and the text of its last edit."""
        self._one_at_a_time = asyncio.Lock()
        self._filing_failed = False
        self.loaded = False
        """Whether the copy in memory has been read from IndexedDB."""

    @property
    def cannot_save(self) -> bool:
        return any(self._filing_failed or kind_of(key).place is Place.LOCAL for key in self._unsaved)

    def text(self, kind: Kind[Any], name: str) -> str | None:
        key = kind.prefix + name
        return self._waiting(key) or self._filed.get(key)

    def saved_text(self, kind: Kind[Any], name: str) -> str | None:
        """What a reload would find, of a kind that lives in localStorage."""
        return self._local.get(kind.prefix + name)

    def texts(self, kind: Kind[Any]) -> dict[str, str]:
        """By name, in order. For the archive, use `fetch`."""
        filed = kind.among(self._filed) if kind.place is Place.DATABASE else {}
        return dict(sorted((filed | self._all_waiting(kind)).items()))

    def get(self, kind: Kind[AnItem], name: str) -> AnItem | None:
        """None also for an item that cannot be read, which is left as it is."""
        return self._read(kind, name, self.text(kind, name))

    def items(self, kind: Kind[AnItem]) -> dict[str, AnItem]:
        """Those that can be read."""
        return {name: item for name, text in self.texts(kind).items() if (item := self._read(kind, name, text))}

    def growing(self, kind: Kind[AnItem], name: str) -> tuple[str, AnItem | None]:
        """An item whose copies are always joined, and the name to `put` it under.

        That is another name only if its own is taken by a text that cannot be read, which must stay as it is.
        """
        while (item := self.get(kind, name)) is None and (text := self.text(kind, name)):
            copies = {each: copy for each, copy in self.items(kind).items() if original_name(each) == name}
            if copies:
                return next(iter(copies.items()))
            name = f"{original_name(name)}{COPY_MARK}{digest(name + text)}"
        return name, item

    def put(self, kind: Kind[AnItem], name: str, item: AnItem) -> str:
        """Replace what is there, and give the text that was stored."""
        text = item.text()
        self._parsed[kind.prefix + name] = text, item
        self._write(kind.prefix + name, text)
        return text

    def edit(self, kind: Kind[AnEdited], name: str, item: AnEdited) -> AnEdited:
        """Replace what is there, and note that this version goes on from it."""
        sitting, last_text = self._sittings.get(kind.prefix + name, ("", ""))
        if self.text(kind, name) != last_text:
            sitting = os.urandom(4).hex()
        item = item.following(self.get(kind, name), sitting)
        self._sittings[kind.prefix + name] = sitting, self.put(kind, name, item)
        return item

    def add(self, kind: Kind[Any], name: str, text: str) -> None:
        """Keep an item without losing any copy of it that is further on."""
        for key, merged in kind.keyed(Merge(kind, self.texts(kind)).take([(name, text)]).changes).items():
            self._write(key, merged)

    def remove(self, kind: Kind[Any], name: str) -> None:
        key = kind.prefix + name
        for held in (self._unsaved, self._filed, self._parsed):
            held.pop(key, None)
        self._local.remove(key)
        if kind.place is not Place.LOCAL:
            self._deleted.add(key)
            self.in_background(self.file_waiting())
        self.retry()

    def preference(self, name: str) -> str:
        return self._waiting(name) or ""

    def prefer(self, name: str, value: str) -> None:
        self._write(name, value)

    def retry(self) -> None:
        """Offer localStorage again what it has refused."""
        for key, text in list(self._unsaved.items()):
            if self._local.put(key, text):
                del self._unsaved[key]

    async def load(self, start: str = "") -> None:
        """Renew the copy in memory of the keys that begin so."""
        async with self._one_at_a_time:
            try:
                for kind in KINDS:
                    if kind.place is Place.DATABASE and kind.prefix[: len(start)] == start[: len(kind.prefix)]:
                        wanted = max(start, kind.prefix, key=len)
                        fresh = await self._read_database(wanted)
                        self._filed = {key: text for key, text in self._filed.items() if not key.startswith(wanted)}
                        self._filed |= fresh
                self.loaded |= not start
            except DatabaseFailed:
                self.loaded = False

    def changed_elsewhere(self, start: str) -> None:
        """Another tab has written keys that begin so."""
        if start and kind_of(start).place is Place.LOCAL:
            self._unsaved.pop(start, None)  # Saving this later would undo the other tab's work.
            self._on_change()
        else:
            self.in_background(self._load_and_tell(start))

    async def fetch(self, kind: Kind[Any], start: str = "") -> Fetched:
        """The items of a kind that lives in IndexedDB, or only those whose names begin so."""
        async with self._one_at_a_time:
            try:
                filed, whole = kind.among(await self._read_database(kind.prefix + start)), True
            except DatabaseFailed:
                filed, whole = {}, False
            waiting = [(name, text) for name, text in self._all_waiting(kind).items() if name.startswith(start)]
            return Fetched(Merge(kind, filed).take(waiting).texts if waiting else filed, whole)

    async def names(self, kind: Kind[Any]) -> tuple[set[str], bool]:
        """Those of a kind that lives in IndexedDB, and whether that could be read."""
        async with self._one_at_a_time:
            waiting = self._all_waiting(kind)  # Another tab may file them during the wait.
            try:
                filed, whole = set(await self._database.keys(kind.prefix)) - self._deleted, True
            except DatabaseFailed:
                filed, whole = set(), False
            return {key.removeprefix(kind.prefix) for key in filed}.union(waiting, self._all_waiting(kind)), whole

    async def fetch_named(self, kind: Kind[Any], names: Iterable[str]) -> Fetched:
        """Only these items. One that is waiting to be filed stands in for what is filed under its name."""
        if not (keys := [kind.prefix + name for name in names]):
            return Fetched({}, True)
        async with self._one_at_a_time:
            waiting = {key: text for key in keys if (text := self._waiting(key))}
            try:
                filed, whole = await self._database.read_each([key for key in keys if key not in self._deleted]), True
            except DatabaseFailed:
                filed, whole = {}, False
            return Fetched(kind.among(filed | waiting), whole)

    async def read_cache(self) -> dict[str, str]:
        """Raises `DatabaseFailed`, as `write_cache` does."""
        return {key.removeprefix(CACHE): text for key, text in (await self._database.read(CACHE)).items()}

    async def write_cache(self, texts: Mapping[str, str]) -> None:
        if texts:
            await self._database.write({CACHE + name: text for name, text in texts.items()})

    async def count_filed(self, kind: Kind[Any] | None = None) -> int:
        """Of every kind, or of one other than past matches."""
        try:
            if kind:
                return await self._database.count(kind.prefix)
            return await self._database.count("") - await self._database.count(CACHE)
        except DatabaseFailed:
            return 0

    async def file_waiting(self) -> None:
        """Move into IndexedDB whatever belongs there, including what a closed tab or an older version left behind."""
        async with self._one_at_a_time:
            could_save, surprised = not self.cannot_save, False
            try:
                if deleted := dict.fromkeys(self._deleted):
                    await self._database.write(deleted)
                    self._deleted -= set(deleted)
                for kind in _FILED_KINDS:
                    surprised |= await self._file(kind)
                self._filing_failed = False
            except DatabaseFailed:
                self._filing_failed = True
            self.retry()
        if surprised or could_save == self.cannot_save:
            self._on_change()

    async def write_filed(self, texts: Mapping[str, str], *, empty_cache: bool = False) -> None:
        """Straight into IndexedDB, for more than localStorage could hold. Raises `DatabaseFailed`."""
        async with self._one_at_a_time:
            await self._write_database(texts, await self._database.keys(CACHE) if empty_cache else ())

    def write_local(self, key: str, text: str) -> bool:
        """Straight into localStorage. False if there is no room, and then nothing is held in memory either."""
        if saved := self._local.put(key, text):
            self._unsaved.pop(key, None)
        return saved

    def _waiting(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self._local.get(key)

    def _all_waiting(self, kind: Kind[Any]) -> dict[str, str]:
        keys = (key for key in {*self._local.keys(), *self._unsaved} if key.startswith(kind.prefix))
        return kind.among({key: text for key in keys if kind_of(key) is kind and (text := self._waiting(key))})

    def _read(self, kind: Kind[AnItem], name: str, text: str | None) -> AnItem | None:
        """A large set is slow to read, and every redraw asks for it."""
        key = kind.prefix + name
        if text is not None and self._parsed.get(key, ("",))[0] != text:
            self._parsed[key] = text, kind.read(text)
        return None if text is None else self._parsed[key][1]

    def _write(self, key: str, text: str) -> None:
        self._unsaved[key] = text
        self._deleted.discard(key)
        self.retry()
        if kind_of(key).place is not Place.LOCAL:
            self.in_background(self.file_waiting())

    async def _load_and_tell(self, start: str) -> None:
        await self.load(start)
        self._on_change()

    async def _file(self, kind: Kind[Any]) -> bool:
        """Gives whether IndexedDB held a version that this tab had not seen."""
        if not (names := self._all_waiting(kind)):
            return False
        filed = await self._read_database(kind.prefix + shared_start([original_name(name) for name in names]))
        # They are read again, because the player may have changed them during the wait.
        waiting = {key: text for key in kind.keyed(names) if (text := self._waiting(key))}
        unseen = {key: text for key, text in waiting.items() if filed.get(key) not in (None, self._filed.get(key))}
        changes = {key: text for key, text in waiting.items() if key not in unseen}
        merge = Merge(kind, kind.among(filed | changes)).take(kind.among(unseen).items())
        self._remember({key: filed[key] for key in unseen})
        await self._write_database(changes | kind.keyed(merge.changes))
        for key, text in waiting.items():
            if self._unsaved.get(key) == text:
                del self._unsaved[key]
                self._local.remove(key)  # An older version may have been left there.
            elif self._local.get(key) == text:
                self._local.remove(key)
        return bool(unseen) and kind.place is Place.DATABASE

    async def _read_database(self, start: str) -> dict[str, str]:
        return {key: text for key, text in (await self._database.read(start)).items() if key not in self._deleted}

    async def _write_database(self, texts: Mapping[str, str], deleting: Iterable[str] = ()) -> None:
        if texts:
            await self._database.write({**dict.fromkeys(deleting), **texts})
            self._remember(texts)

    def _remember(self, filed: Mapping[str, str]) -> None:
        for key, text in filed.items():
            if kind_of(key).place is Place.DATABASE and key not in self._deleted:
                self._filed[key] = text
