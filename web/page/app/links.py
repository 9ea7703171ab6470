"""Our links as they arrive: escaped, in another case or width, and with whatever a messenger has put around them."""

import re
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import unquote

from fudaba.core.record import MAX_LENGTH
from fudaba.core.text import folded
from fudaba.friend import Refused, wire


def mended(address: str, is_known: Callable[[str], object]) -> str | None:
    """An address, which is what follows `#/`, as it was before it was sent. None if it leads nowhere."""
    whole = folded(unquote(address[:MAX_LENGTH])).lstrip("#/")
    # A code may be broken by spaces, so only its own reader can tell where it ends. Any other address is cut here.
    start = re.split("[^a-z0-9/~-]", whole)[0].rstrip("/~-")
    if not start and any(map(str.isalnum, whole.partition("?")[0])):
        return None
    return next(filter(is_known, (whole, start)), None)


def address_in(
    pasted: str, is_known: Callable[[str], object], address_of_code: Callable[[str], str | None]
) -> str | None:
    """Of a link or a bare code. `address_of_code` reads the codes that belong to a game."""
    _site, mark, address = folded(unquote(pasted[:MAX_LENGTH])).partition("#/")
    if mark:
        return mended(address, is_known) or None
    with suppress(Refused):
        return f"friend/{wire.wrap(wire.unwrap(pasted))}"
    return address_of_code(pasted)
