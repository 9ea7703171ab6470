"""Our links as they arrive: escaped, in another case or width, and with whatever a messenger has put around them."""

import re
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import unquote

from fudaba.core.record import MAX_LENGTH
from fudaba.core.text import folded
from fudaba.friend import Refused, wire
from fudaba.games import GAMES

# A code may be broken by spaces, so only its own reader can tell where it ends.
_WITH_CODE = re.compile(r"(friend|record|[\w-]+/deck)/")


def mended(address: str) -> str:
    """An address, which is what follows `#/`, as it was before it was sent."""
    address = folded(unquote(address[:MAX_LENGTH])).lstrip("#/")
    return address if _WITH_CODE.match(address) else re.split("[^a-z0-9/~-]", address)[0].rstrip("/~-")


def address_in(pasted: str, address_of_code: Callable[[str, str], str | None]) -> str | None:
    """Of a link or a bare code. `address_of_code` is asked for each game in turn."""
    _site, mark, address = folded(unquote(pasted[:MAX_LENGTH])).partition("#/")
    if mark:
        return mended(address)
    with suppress(Refused):
        return f"friend/{wire.wrap(wire.unwrap(pasted))}"
    return next(filter(None, (address_of_code(game, pasted) for game in GAMES)), None)
