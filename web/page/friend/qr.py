"""A QR code as an image."""

import re
from functools import lru_cache

from markupsafe import Markup
from qrcodegen import QrCode, QrSegment

from fudaba.core.markup import tag

_MARGIN = 4


def qr_code(text: str, label: str) -> Markup:
    size, path = _drawing(text)
    box = f"{-_MARGIN} {-_MARGIN} {size + 2 * _MARGIN} {size + 2 * _MARGIN}"
    return tag("svg.qr", tag("path", d=path), viewBox=box, role="img", aria_label=label, style=f"--modules: {size}")


@lru_cache(maxsize=4)
def _drawing(text: str) -> tuple[int, str]:
    # A code reads the same in capitals, which pack tighter. It is random already, so any mask will do.
    address, slash, code = text.rpartition("/")
    segments = [QrSegment.make_bytes((address + slash).encode()), QrSegment.make_alphanumeric(code.upper())]
    grid = QrCode.encode_segments(segments, QrCode.Ecc.LOW, mask=2)
    cells = range(grid.get_size())
    rows = ("".join(["01"[grid.get_module(x, y)] for x in cells]) for y in cells)
    runs = (f"M{run.start()} {y}.5h{len(run[0])}" for y, row in enumerate(rows) for run in re.finditer("1+", row))
    return len(cells), "".join(runs)
