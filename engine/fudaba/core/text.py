"""Text that comes from outside, made safe to show, to compare and to parse."""

import json
import re
import unicodedata
from itertools import accumulate
from typing import Any

# Control characters can command a terminal, the direction marks reverse whatever follows them,
# and half of a surrogate pair cannot be encoded at all. Tabs and line ends are kept.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """The text without the characters that could disturb what is shown around it."""
    return _UNSAFE.sub("", text)


def folded(text: str) -> str:
    """Text without the differences that do not matter in a keyword: width, case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


MAX_PLAYER_NAME = 16


def tidy_name(name: str) -> str:
    """A player's name as one short line, without the invisible characters that could disguise the text around it."""
    return "".join(filter(str.isprintable, " ".join(name.split())))[:MAX_PLAYER_NAME].strip()


MAX_DEPTH = 20
"""How deep lists and objects may be nested. Our own formats need five."""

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
