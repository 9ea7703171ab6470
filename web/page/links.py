"""Our links as they arrive: escaped, in another case or width, and with whatever a messenger has put around them."""

import re
from contextlib import suppress
from urllib.parse import unquote

from fudaba.core.record import MAX_LENGTH
from fudaba.core.text import folded
from fudaba.friend import Refused, wire
from fudaba.twinkle import deckcode
from page.routes import is_known

DECK_LINK, FRIEND_LINK = "twinkle-master/deck/", "friend/"

# A code may be broken by spaces, so only its own reader can tell where it ends.
_WITH_CODES = (DECK_LINK, FRIEND_LINK, "record/")


def mended(address: str) -> str:
    """An address, which is what follows `#/`, as it was before it was sent."""
    address = folded(unquote(address[:MAX_LENGTH])).lstrip("#/")
    return address if address.startswith(_WITH_CODES) else re.split("[^a-z0-9/~-]", address)[0].rstrip("/~-")


def destination(pasted: str) -> str | None:
    """The address that a pasted link or a bare code leads to, if it is one of ours."""
    _site, mark, address = folded(unquote(pasted[:MAX_LENGTH])).partition("#/")
    if mark:
        address = mended(address)
        return address if address and is_known(address) else None
    with suppress(Refused):
        return FRIEND_LINK + wire.wrap(wire.unwrap(pasted))
    code = deckcode.find(pasted)
    return code and DECK_LINK + code
