"""Everything that this browser keeps, as one file that can be merged into another browser without loss."""

import json
import zlib

from fudaba import BadRecord
from fudaba.core.stored import too_new
from page.friend import entry
from page.history import WAITING, History
from page.locales import _
from page.puzzles import progress
from page.saves import PRACTICE, KeyValue, Save

FORMAT = 1
MAX_BYTES = 50_000_000

_MARK = "fudaba-backup"
_SLOTS = ("match:", f"{PRACTICE}:")
_FURTHER = {entry.PREFIX: entry.is_later, progress.PREFIX: progress.is_further}
# Two different ones can stand side by side. Of anything else, such as a setting, this browser's own is kept.
_COPIED = ("deck:", "set:")


async def back_up(shelf: KeyValue, history: History) -> str:
    kept = {key: shelf.get(key) for key in shelf.keys("") if not key.startswith(WAITING)}
    return json.dumps({_MARK: FORMAT, "shelf": kept, "history": await history.texts()}, ensure_ascii=False)


def is_backup(content: bytes) -> bool:
    return _MARK.encode() in content[:100]


async def restore(content: bytes, shelf: KeyValue, history: History) -> None:
    """Raises `BadRecord` before it changes anything."""
    kept, past = _parsed(content)
    for key, text in kept.items():
        ours = shelf.get(key)
        if ours is None:
            shelf.put(key, text)
        elif ours != text and key.startswith(_SLOTS):
            past.append(text)
        elif any(key.startswith(prefix) and supersedes(text, ours) for prefix, supersedes in _FURTHER.items()):
            shelf.put(key, text)
        elif ours != text and key.startswith(_COPIED):
            shelf.put(f"{key}{zlib.crc32(text.encode(errors='replace')):08x}", text)
    saves, _unreadable = await history.everything()
    times = {save.id: save.time for save in saves}
    for text in past:
        try:
            save = Save.parse(text)
            if times.get(save.id, -1) >= save.time:
                continue
            times[save.id] = save.time
        except BadRecord:
            pass  # Kept as it is, like any save that cannot be read.
        await history.store(text)


def _parsed(content: bytes) -> tuple[dict[str, str], list[str]]:
    if len(content) > MAX_BYTES:
        raise BadRecord(_("The file is larger than the limit of {n:,} bytes.", n=MAX_BYTES))
    try:
        backup = json.loads(content)
        newer = backup[_MARK] > FORMAT
        kept, past = ({}, []) if newer else (dict(backup["shelf"]), list(backup["history"]))
        if not all(isinstance(text, str) for text in (*kept, *kept.values(), *past)):
            raise TypeError
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise BadRecord(_("The backup is cut short or damaged. Nothing has been changed.")) from error
    if newer:
        raise too_new()
    return kept, past
