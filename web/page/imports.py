"""Records that come from elsewhere."""

import time
import zlib

from fudaba import load_match
from page.storage.saves import HUMAN, IMPORTED, Save


def imported(record: str | bytes) -> Save:
    """Raises `BadRecord`. The same match always gets the same id, so that importing it twice keeps one."""
    match = load_match(record)
    clean = match.record().encode()
    return Save(
        id=f"{zlib.crc32(clean):08x}{zlib.adler32(clean):08x}",
        game=match.game.name,
        players=[HUMAN, HUMAN],
        time=time.time_ns() // 1_000_000,
        record=clean.decode(),
        result=match.result,
        kind=IMPORTED,
    )
