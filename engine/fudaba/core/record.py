"""A match as text: one JSON object with the setup, every move and draw, and a checksum."""

import json
import zlib
from dataclasses import dataclass
from typing import Any, Self

from fudaba.core.errors import BadRecord
from fudaba.core.game import Setup
from fudaba.core.locales import _

FORMAT = 1
MAX_LENGTH = 2_000_000
MAX_BYTES = 4 * MAX_LENGTH
"""A file any longer is too long, whatever its characters."""

_FIELDS = {"game": str, "setup": dict, "moves": list, "check": str}


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    setup: Setup
    moves: list[str]
    intact: bool = True
    """Whether the checksum matched. Replay looks last, since a bad move says more about the damage."""

    def text(self) -> str:
        body = {"fudaba": FORMAT, "game": self.game, "setup": self.setup, "moves": self.moves}
        return json.dumps(body | {"check": _checksum(body)}, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def parse(cls, text: str) -> Self:
        data = _json_object(text)
        if data["fudaba"] > FORMAT:
            raise BadRecord(_("The record is from a newer Fudaba (format {n}). Update to open it.", n=data["fudaba"]))
        for name, kind in _FIELDS.items():
            if not isinstance(data.get(name), kind):
                raise BadRecord(_("The record is damaged: “{name}” is missing or of the wrong kind.", name=name))
        body = {name: data[name] for name in ("fudaba", "game", "setup", "moves")}
        moves = [str(move) for move in data["moves"]]
        return cls(data["game"], data["setup"], moves, intact=data["check"] == _checksum(body))


def _checksum(body: dict[str, Any]) -> str:
    return f"{zlib.crc32(json.dumps(body, sort_keys=True, separators=(',', ':')).encode()):08x}"


def _json_object(text: str) -> dict[str, Any]:
    if len(text) > MAX_LENGTH:
        raise BadRecord(_("The record is longer than the limit of {n:,} characters.", n=MAX_LENGTH))
    text = text.lstrip("\ufeff").strip()
    if not text:
        raise BadRecord(_("The record is empty."))
    data = None
    if text.startswith("{"):
        try:
            data = json.loads(text)
        except json.JSONDecodeError as error:
            raise BadRecord(_("The record is cut short or damaged near character {n}.", n=error.pos + 1)) from error
        except (ValueError, RecursionError):
            pass  # An endless number or nesting: JSON, but not ours.
    if not isinstance(data, dict) or not isinstance(data.get("fudaba"), int):
        raise BadRecord(_("This is not a Fudaba record, or its beginning is missing."))
    return data
