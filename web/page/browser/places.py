"""What the store needs from the browser. `storage` supplies it, and the tests have stand-ins."""

from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

PAST_MATCH = "history:"
"""A past match is stored in IndexedDB under its bare id, without this prefix."""


class DatabaseFailed(Exception):
    """IndexedDB is blocked, full or not answering."""


class Local(Protocol):
    """localStorage. Where it is blocked, it holds nothing."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str) -> bool:
        """False if there is no room."""

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class Database(Protocol):
    """IndexedDB. Each method raises `DatabaseFailed`."""

    async def read(self, start: str) -> dict[str, str]:
        """The texts whose keys begin so."""

    async def read_each(self, keys: Sequence[str]) -> dict[str, str]:
        """The texts of those keys that have one."""

    async def keys(self, start: str) -> list[str]:
        """Those that begin so."""

    async def count(self, start: str) -> int:
        """How many keys begin so. `start` is never that of past matches."""

    async def write(self, changes: Mapping[str, str | None]) -> None:
        """All of them or none. None deletes a key."""


def shared_start(keys: Collection[str]) -> str:
    """What to `read` to get all of these keys."""
    first, last = min(keys), max(keys)
    return next((first[:place] for place in range(len(first)) if first[place] != last[place]), first)
