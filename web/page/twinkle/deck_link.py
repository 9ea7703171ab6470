"""The end of a shared deck's address: its code, then its name.

The name is packed, because mending a link changes its case and width, and a messenger may add words after it.
"""

from urllib.parse import unquote

from fudaba import BadRecord
from fudaba.core.text import harmless
from fudaba.formats.cardfile import MAX_NAME
from fudaba.formats.packing import pack, unpack

_LONGEST_PACKED = 8 * MAX_NAME
"""Room for a name of four-byte characters. Nothing after this is read."""


def joined(code: str, name: str) -> str:
    return f"{code}/{pack(tidy)}" if (tidy := _tidied(name)) else code


def parted(text: str) -> tuple[str, str]:
    """The code and the name. A name that is missing or damaged is empty, so that the deck still opens."""
    code, _slash, packed = unquote(text).partition("/")
    try:
        return code, _tidied(unpack(packed[:_LONGEST_PACKED]))
    except BadRecord:
        return code, ""


def _tidied(name: str) -> str:
    return " ".join(harmless(name).split())[:MAX_NAME]
