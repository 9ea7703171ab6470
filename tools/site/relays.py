"""The Nostr relays that a page names. It can reach no others: its Content-Security-Policy sees to that."""

import os
import re
from collections.abc import Sequence

_ADDRESS = re.compile(r"(wss?://[a-z0-9.-]+(?::\d{1,5})?)(?:/[\w./~-]*)?", re.ASCII | re.IGNORECASE)
_NAMED = re.compile(rb'(?<= data-relays=")[^"]*')
_ALLOWED = re.compile(rb"(connect-src \S+ blob:)[^;]*")


def from_environment() -> list[str]:
    """build.sh has the default, so that no other way of building, such as a test's, names a public relay."""
    relays = list(dict.fromkeys(filter(None, map(str.strip, os.environ.get("FUDABA_RELAYS", "").split(",")))))
    if wrong := [relay for relay in relays if not _ADDRESS.fullmatch(relay)]:
        raise SystemExit(f"FUDABA_RELAYS: {wrong[0]!r} is not an address like wss://relay.example.org")
    return relays


def named_in(page: bytes) -> list[str]:
    found = _NAMED.search(page)
    return found[0].decode().split() if found else []


def naming(page: bytes, relays: Sequence[str]) -> bytes:
    """The page with these relays in place of any that it had."""
    origins = "".join(" " + _ADDRESS.sub(r"\1", relay) for relay in relays).encode()
    page = _NAMED.sub(" ".join(relays).encode(), page, count=1)
    return _ALLOWED.sub(lambda found: found[1] + origins, page, count=1)
