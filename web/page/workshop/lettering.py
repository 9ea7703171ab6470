"""How wide a name is, so that a card can shrink it rather than break it inside a word."""

import re
from unicodedata import east_asian_width


def widest_word(name: str) -> float:
    """In ems of a bold face. It errs on the wide side, since the face is the reader's own."""
    return max(1.0, *map(line_width, re.split(r"\s|(?<=-)", name)))


def line_width(text: str) -> float:
    return sum(map(_width, text))


def _width(letter: str) -> float:
    if letter in "MWmw" or east_asian_width(letter) in "WF":
        return 1.05
    if letter in "fijlrt ":
        return 0.48
    return 0.85 if letter.isupper() else 0.68
