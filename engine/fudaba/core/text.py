"""Users' text, made safe to show."""

import re

# Control characters can command a terminal, the direction marks reverse whatever follows them,
# and half of a surrogate pair cannot be encoded at all. Tabs and line ends are spared.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """The text without the characters that could disturb what is shown around it."""
    return _UNSAFE.sub("", text)
