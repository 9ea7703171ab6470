"""The night sky, and the real figures of the zodiac."""

import json
import pkgutil
from functools import cache
from random import Random

from markupsafe import Markup

from fudaba.core.markup import join, tag
from page.journey.parts import BANNER

_SKY_FOR_A_STAR = 1500
_BANNER_HEIGHT = BANNER[1]
_FAINTEST = 6.2
"""A magnitude. The lower a star's is, the brighter the star."""


@cache
def constellation(name: str) -> Markup:
    """North is up. A star is its place in a square of 100, and its magnitude."""
    figure = json.loads(pkgutil.get_data("page.twinkle.journey", "constellations.json") or b"")[name]
    stars = figure["stars"]
    lines = "".join("M" + "L".join(f"{stars[star][0]} {stars[star][1]}" for star in line) for line in figure["lines"])
    dots = (tag("circle", cx=x, cy=y, r=f"{0.5 + 0.5 * (_FAINTEST - magnitude):.1f}") for x, y, magnitude in stars)
    return tag("svg.constellation", tag("path", d=lines), dots, viewBox="0 0 100 100", aria_hidden=True)


def kettle(rank: int) -> Markup:
    """The constellation that the six little stars make in the end."""
    stars = ((34, 82), (80, 82), (76, 46), (57, 16), (38, 46), (10, 40))
    dots = (tag("circle", cx=x, cy=y, r=f"{2.2 + 0.8 * rank:.1f}") for x, y in stars)
    outline = tag("path", d="M38 46L34 82H80L76 46H38L57 16L76 46M34 82L10 40")
    return tag("svg.own-stars", outline, dots, viewBox="0 0 100 100", style=f"--rank:{rank}", aria_hidden=True)


def night(width: int, height: int) -> Markup:
    """The Milky Way crosses it, and dawn waits at the end of the way."""
    rng, tall = Random(12), height > width
    middle = f"{width // 2} {height // 2}"
    milky_way = tag(
        "ellipse",
        cx=width // 2,
        cy=height // 2,
        rx=round(max(width, height) * 0.7),
        ry=round(min(width, height) * 0.36),
        fill=f"url(#haze-{width})",
        transform=f"rotate({-70 if tall else -18} {middle})",
    )
    dawn = tag(
        "ellipse",
        cx=width // 2 if tall else width,
        cy=0 if tall else height // 2,
        rx=width if tall else width // 4,
        ry=230 if tall else height,
        fill=f"url(#dawn-{width})",
    )
    return join(
        _glow(f"haze-{width}", "#8f86ff", 0.3),
        _glow(f"dawn-{width}", "#ff9d8a", 0.42),
        milky_way,
        dawn,
        (_stars(rng, width, height, size) for size in (1, 1, 1.5, 2.2)),
        height <= _BANNER_HEIGHT and _ornaments(width),
        tag("path.hills", d=_hills(width, height)),
    )


def _ornaments(width: int) -> Markup:
    """A banner has no stops, so two figures stand in its upper corners, clear of the title."""
    places = {"leo": (40, 20), "scorpio": (width - 140, 26)}
    figures = (tag("svg", constellation(name), x=x, y=y, width=100, height=100) for name, (x, y) in places.items())
    return tag("g.ornaments", figures)


def _glow(name: str, colour: str, strength: float) -> Markup:
    fading = ((0, strength), (0.5, strength * 0.4), (1, 0))
    stops = (tag("stop", offset=at, stop_color=colour, stop_opacity=f"{opacity:.2f}") for at, opacity in fading)
    return tag("radialGradient", stops, id=name)


def _stars(rng: Random, width: int, height: int, size: float) -> Markup:
    """One path for many stars, since each element costs time to draw."""
    count = round(width * height / _SKY_FOR_A_STAR / 3 / size**2)
    dots = "".join(f"M{rng.randrange(width)} {rng.randrange(height)}h0" for _star in range(count))
    return tag("path.far-stars", d=dots, stroke_width=size, opacity=f"{rng.uniform(0.3, 0.6):.2f}")


def _hills(width: int, height: int) -> str:
    """They reach past the picture, for a screen of another shape."""
    third = width // 3
    skyline = f"H0q{third // 2} -26 {third} -4t{third} 4t{third} -12h{width}"
    return f"M{-width} {2 * height}V{height - 34}{skyline}V{2 * height}Z"
