"""Text as a short run of letters and digits, which survives being sent in a link."""

import base64
import re
import zlib

from fudaba.core.errors import BadRecord
from fudaba.core.locales import _
from fudaba.core.record import MAX_LENGTH
from fudaba.core.text import folded


def pack(text: str) -> str:
    return base64.b32encode(zlib.compress(text.encode(), 9)).decode().rstrip("=").lower()


def unpack(code: str) -> str:
    """Spaces and line breaks do no harm, and nor does anything after the code: the data marks its own end."""
    too_long = BadRecord(_("The record is longer than the limit of {n:,} characters.", n=MAX_LENGTH))
    if len(code) > MAX_LENGTH:
        raise too_long
    letters, inflater = re.sub("[^a-z2-7]", "", folded(code)).upper(), zlib.decompressobj()
    try:
        text = inflater.decompress(base64.b32decode(letters + "A" * (-len(letters) % 8)), MAX_LENGTH)
        if inflater.unconsumed_tail:
            raise too_long
        if not inflater.eof:  # zlib's checksum comes last.
            raise zlib.error
        return text.decode()
    except BadRecord:
        raise
    except (ValueError, zlib.error) as error:
        raise BadRecord(_("The link is cut short or altered. Ask for it again, and copy all of it.")) from error
