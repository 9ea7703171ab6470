"""What js/boot.js gives Python: this build's files, DOM patching, and a key-value store in IndexedDB."""

from collections.abc import Awaitable
from typing import Any

from js import Element, Worker

is_site: bool
"""False in the one-file edition."""

def asset(name: str) -> str: ...
def new_worker() -> Worker: ...
def complete() -> Awaitable[None]:
    """Fetch the part of the library that a first visit starts without."""

def check_server() -> Awaitable[str]:
    """One of the values of `page.browser.network.Server`."""

def make_snapshot_soon() -> None:
    """Have a worker store a snapshot for later visits, unless there is one."""

def nostr() -> Awaitable[Any]:
    """Load js/nostr.js."""

def morph(element: Element, html: str) -> None: ...

class _Database:
    def read(self, first: str, last: str) -> Awaitable[Any]: ...
    def readEach(self, keys: Any) -> Awaitable[Any]: ...
    def keys(self, first: str, last: str) -> Awaitable[str]: ...
    def count(self, first: str, last: str) -> Awaitable[int]: ...
    def write(self, changes: Any) -> Awaitable[None]: ...

database: _Database
