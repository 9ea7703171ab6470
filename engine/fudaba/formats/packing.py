"""Text as a short run of letters and digits, which survives being sent in a link."""

import re
import zlib

from fudaba.core.errors import BadRecord
from fudaba.core.locales import _
from fudaba.core.record import MAX_LENGTH, too_long
from fudaba.core.text import folded
from fudaba.formats.base32 import FOR_LINKS


def pack(text: str) -> str:
    """The code needs no checksum of its own, because zlib's data ends in one."""
    return FOR_LINKS.encode(zlib.compress(text.encode(), 9))


def unpack(code: str) -> str:
    """Spaces and line breaks do no harm, and nor does anything after the code: the data marks its own end."""
    if len(code) > MAX_LENGTH:
        raise too_long()
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(FOR_LINKS.decode(re.sub("[^a-z2-7]", "", folded(code))), MAX_LENGTH)
        if inflater.eof:
            return data.decode()
    except (ValueError, zlib.error) as error:
        raise _damaged() from error
    raise too_long() if inflater.unconsumed_tail else _damaged()


def _damaged() -> BadRecord:
    return BadRecord(_("The link is cut short or altered. Ask for it again, and copy all of it."))
