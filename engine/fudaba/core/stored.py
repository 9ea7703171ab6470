"""What a device keeps between visits: a JSON object that names the version of its format."""

import json
import re
from collections.abc import Callable, Mapping
from itertools import accumulate
from typing import Any, TypeVar

from fudaba.core.errors import BadRecord
from fudaba.core.locales import _

Kept = TypeVar("Kept")

MAX_DEPTH = 20
"""Of lists and objects inside one another. Our own formats need five."""

_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")


class TooDeep(ValueError):
    """The JSON is nested more than `MAX_DEPTH` levels deep."""


def parse_json(text: str) -> Any:
    """Use this for all JSON from outside: in the page, deep nesting kills Python instead of raising an error."""
    if text.count("[") + text.count("{") > MAX_DEPTH:
        outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in _NOT_BRACKETS.sub("", outside_strings))
        if any(depth > MAX_DEPTH for depth in depths):
            raise TooDeep
    return json.loads(text)


def stored(version: int, fields: Mapping[str, object]) -> str:
    return json.dumps({"format": version, **fields}, ensure_ascii=False, separators=(",", ":"))


def read_stored(text: str, version: int, build: Callable[[dict[str, Any]], Kept]) -> Kept:
    """`build` gets the other fields, and may trip over any of them. Raises `BadRecord`."""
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
