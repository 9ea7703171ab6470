"""A match as text: one JSON object with the setup, every move and draw, and a checksum."""

import json
import zlib
from dataclasses import dataclass
from typing import Any, Self

from fudaba.core.errors import BadRecord
from fudaba.core.game import Setup
from fudaba.core.locales import _
from fudaba.core.text import TooDeep, parse_json

FORMAT = 1
MAX_LENGTH = 2_000_000
MAX_BYTES = 4 * MAX_LENGTH
"""A file any longer is too long, whatever its characters."""
MAX_MOVES = 50_000
"""Several times as many as the rules of either game allow."""

_FIELDS = {"game": str, "setup": dict, "moves": list, "check": str}


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    setup: Setup
    moves: list[str]
    intact: bool = True
    """Whether the checksum matched. Replay checks this last, since a bad move says more about the damage."""

    def text(self) -> str:
        body = {"fudaba": FORMAT, "game": self.game, "setup": self.setup, "moves": self.moves}
        text = json.dumps(body | {"check": _checksum(body)}, ensure_ascii=False, separators=(",", ":"))
        # Half of a surrogate pair cannot be saved as it is. This writes it as JSON's own escape.
        return text.encode(errors="backslashreplace").decode()

    @classmethod
    def parse(cls, record: str | bytes) -> Self:
        data = _json_object(_text_of(record))
        if data["fudaba"] > FORMAT:
            raise BadRecord(_("The record is from a newer Fudaba (format {n}). Update to open it.", n=data["fudaba"]))
        for name, kind in _FIELDS.items():
            if not isinstance(data.get(name), kind):
                raise BadRecord(_("The record is damaged: “{name}” is missing or of the wrong kind.", name=name))
        if len(data["moves"]) > MAX_MOVES:
            raise BadRecord(_("The record is over the limit of {n:,} moves.", n=MAX_MOVES))
        body = {name: data[name] for name in ("fudaba", "game", "setup", "moves")}
        moves = [str(move) for move in data["moves"]]
        return cls(data["game"], data["setup"], moves, intact=data["check"] == _checksum(body))


def too_long() -> BadRecord:
    return BadRecord(_("The record is over the limit of {n:,} characters.", n=MAX_LENGTH))


def _checksum(body: dict[str, Any]) -> str:
    return f"{zlib.crc32(json.dumps(body, sort_keys=True, separators=(',', ':')).encode()):08x}"


def _text_of(record: str | bytes) -> str:
    if not isinstance(record, str) and len(record) <= MAX_BYTES:
        record = record.decode(json.detect_encoding(record), errors="replace")
    if not isinstance(record, str) or len(record) > MAX_LENGTH:
        raise too_long()
    return record.lstrip("\ufeff").strip()


def _json_object(text: str) -> dict[str, Any]:
    if not text:
        raise BadRecord(_("The record is empty."))
    data = None
    if text.startswith("{"):
        try:
            data = parse_json(text)
        except json.JSONDecodeError as error:
            raise BadRecord(_("The record is cut short or damaged near character {n}.", n=error.pos + 1)) from error
        except TooDeep as error:
            raise BadRecord(_("The record is damaged: it is nested too deeply.")) from error
        except ValueError:
            pass  # A number with thousands of digits is valid JSON, but no record has one.
    if not isinstance(data, dict) or not isinstance(data.get("fudaba"), int):
        raise BadRecord(_("This is not a Fudaba record, or its beginning is missing."))
    return data
