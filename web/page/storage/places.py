"""What the store needs from the browser. `page.browser.storage` supplies it, and the tests have stand-ins."""

from collections.abc import Mapping
from typing import Protocol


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

    async def count(self) -> int: ...

    async def write(self, changes: Mapping[str, str | None]) -> None:
        """All of them or none. None deletes a key."""
