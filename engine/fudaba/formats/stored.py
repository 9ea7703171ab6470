"""What a device keeps between visits: a JSON object that names the version of its format."""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from fudaba.core.errors import BadRecord
from fudaba.core.locales import _
from fudaba.core.text import parse_json

Kept = TypeVar("Kept")


def stored(version: int, fields: Mapping[str, object]) -> str:
    return json.dumps({"format": version, **fields}, ensure_ascii=False, separators=(",", ":"))


def read_stored(text: str, version: int, build: Callable[[dict[str, Any]], Kept]) -> Kept:
    """`build` gets the other fields, and need not check them: its errors count as damage. Raises `BadRecord`."""
    try:
        fields = parse_json(text)
        if fields.pop("format") <= version:
            return build(fields)
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise damaged() from error
    raise too_new()


def damaged() -> BadRecord:
    return BadRecord(_("The saved data is damaged."))


def too_new() -> BadRecord:
    return BadRecord(_("It was saved by a newer Fudaba. Update to open it."))
