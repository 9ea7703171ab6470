"""A character's portrait, its place in the sky, and its element. The build paints the drawings."""

import csv
import json
import pkgutil
import zlib
from functools import cache, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from fudaba.core.markup import tag
from fudaba.twinkle.cards import Character, Name
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT

UNNAMED_SKIES = 6
_HUES = {"attack": 0, "magic": 245, "trick": 160}
_HUE_SPREAD = 56
_PLAIN_ELEMENTS = {"attack": "stone", "magic": "star", "trick": "wind"}
_JOURNEY_MARKS = " +−↓"
"""What a journey puts after the name of a card that it has changed."""
_LITTLE_STARS = {
    "spark": (10, 40),
    "pebble": (34, 82),
    "glim": (57, 16),
    "wisp": (80, 82),
    "flicker": (76, 46),
    "blink": (38, 46),
}
"""Their places in the kettle that they make at the journey's end."""


class Star(NamedTuple):
    figure: str
    constellation: Name
    x: int
    y: int


def tint(card: Character) -> str:
    """A style that gives each card its own shade of its attribute's colour."""
    return f"--hue:{_HUES[card.attribute] + zlib.crc32(card.id.encode()) % _HUE_SPREAD - _HUE_SPREAD // 2}"


def element(card: Character) -> str:
    """What its attacks look and sound like."""
    return elements().get(card.portrait) or _PLAIN_ELEMENTS[card.attribute]


@cache
def elements() -> dict[str, str]:
    """By portrait, for every portrait that the site ships."""
    listed = json.loads(pkgutil.get_data("page.twinkle", "portraits.json") or b"")
    return {name: kind for kind, names in listed.items() for name in names.split()}


@cache
def portrait_names() -> tuple[str, ...]:
    """Those that the card editor offers. The journey's are left to be discovered."""
    from fudaba.twinkle.journey.characters import pool

    built_in = [card.portrait for card in CARD_FORMAT.load(BUILT_IN)]
    taken = {card.portrait for card in pool()}
    return (*built_in, *(name for name in elements() if name not in taken))


@lru_cache(maxsize=256)
def portrait(card: Character) -> Markup:
    if card.portrait in elements():
        return tag("svg.portrait", drawing(card.portrait), style=tint(card), aria_hidden=True)
    star = tag("path", d="M50 3L65 29 95 37 75 61 78 93 50 81 22 93 25 61 5 37 35 29z")
    letter = tag("text", (card.name.en or card.name.ja)[:1].upper(), x=50, y=67)
    return tag("svg.portrait.initial", star, letter, viewBox="0 0 100 100", style=tint(card), aria_hidden=True)


def drawing(name: str) -> Markup:
    return tag("use", href=f"#p-{name}")


def star_of(card: Character) -> Star | None:
    """By its name, so that a character in anyone's set that is named after a bright star has its constellation."""
    english, japanese = (name.casefold().rstrip(_JOURNEY_MARKS) for name in (card.name.en, card.name.ja))
    if english in _LITTLE_STARS and card.portrait.endswith(("-star", "-spark")):
        return Star("kettle", Name(), *_LITTLE_STARS[english])
    return _stars().get(english) or _stars().get(japanese)


@cache
def _stars() -> dict[str, Star]:
    _heading, *rows = csv.reader((pkgutil.get_data("page.twinkle", "stars.csv") or b"").decode().splitlines())
    return {
        name: Star(figure, Name(ja=figure_ja, en=figure_en), int(x), int(y))
        for english, japanese, figure, figure_en, figure_ja, x, y in rows
        for name in (english.casefold(), japanese)
    }


@lru_cache(maxsize=256)
def star_chart(card: Character) -> Markup:
    """Its constellation with its own star marked, or else a field of stars that claims to be none."""
    star = star_of(card)
    figure = star.figure if star else zlib.crc32(card.id.encode()) % UNNAMED_SKIES
    own = star and tag("use", href="#own-star", x=star.x, y=star.y)
    return tag("svg.star-chart", tag("use", href=f"#c-{figure}"), own, viewBox="0 0 100 100", aria_hidden=True)
