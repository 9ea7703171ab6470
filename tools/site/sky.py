"""Twinkle Master's sheet of pictures: the portraits, the constellations and what flies across the board."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import Any

from tools.site import portraits
from tools.site.paths import WEB

UNNAMED_SKIES = 6
"""Star fields without lines, for characters that are named after no star."""
_SIZES = ((1.6, 5), (2.8, 3.8), (3.9, 2.7), (9, 1.8))
"""Up to each magnitude, the width of a star."""
_PAINTING = re.compile(r"<(\w+Gradient|clipPath)\b.*?</\1>", re.DOTALL)

Figure = Mapping[str, Any]


def sheets(icons: Mapping[str, str], early: Iterable[str]) -> tuple[str, str]:
    """One with the portraits that the first screen shows, and one with all else."""
    drawn = {name: portraits.portrait(name, recipe, icons) for name, recipe in portraits.recipes().items()}
    first = "".join(drawn.pop(name) for name in early)
    effects = (WEB / "images/sky/effects.xml").read_text(encoding="utf-8")
    rest = "".join([*drawn.values(), *_charts(), effects])
    known = list(portraits.gradients(first))
    more = (gradient for gradient in portraits.gradients(rest) if gradient not in known)
    return _sheet("".join(known) + first), _sheet("".join(more) + rest)


def signs() -> str:
    """The journey's rivals, for its own sheet. Not every browser finds a gradient in such a file."""
    recipes = portraits.recipes_in("signs.toml")
    drawn = "".join(portraits.portrait(name, recipe, {}) for name, recipe in recipes.items())
    gradients = "".join(portraits.gradients(drawn))
    with_fallbacks = re.sub(r"url\(#v-(\w+)-(\w+)\)", lambda fill: f"{fill[0]} {_between(fill[1], fill[2])}", drawn)
    # In the one-file edition both sheets are in the page, so they must not share a name.
    renamed = re.sub(r'(id="|#)v-', r"\1sign-v-", gradients + with_fallbacks)
    return re.sub(r'(id="|#)p-', r"\1j-rival-", renamed)


def _between(first: str, second: str) -> str:
    channels = zip(bytes.fromhex(first), bytes.fromhex(second), strict=True)
    return "#" + bytes((one + other) // 2 for one, other in channels).hex()


def _sheet(drawings: str) -> str:
    """The browser restyles all that is not hidden whenever the game changes, and all but the inert when a sheet opens.

    Gradients and clipping paths do not work if they are hidden, so they go in a part that only has no size.
    """
    painting = "".join(found[0] for found in _PAINTING.finditer(drawings))
    return (
        f'<div class="pictures" inert style="position:absolute;top:0">'
        f'<svg width="0" height="0" aria-hidden="true">{painting}</svg>'
        f"<svg hidden>{_PAINTING.sub('', drawings)}</svg></div>"
    )


def _charts() -> Iterator[str]:
    figures = json.loads((WEB / "images/sky/constellations.json").read_bytes())
    for number in range(UNNAMED_SKIES):
        rng = Random(number)
        stars = [[rng.randint(6, 94), rng.randint(6, 94), rng.uniform(2.4, 5)] for _star in range(14)]
        figures[number] = {"lines": [], "stars": stars}
    # The journey's six little stars, as in page/twinkle/journey/sky.py.
    kettle = [[34, 82], [80, 82], [76, 46], [57, 16], [38, 46], [10, 40]]
    outline = [kettle[star] for star in (4, 0, 1, 2, 4, 3, 2)], [kettle[0], kettle[5]]
    figures["kettle"] = {"lines": outline, "stars": [[*star, 3] for star in kettle]}
    return (_chart(name, figure) for name, figure in figures.items())


def _chart(name: str, figure: Figure) -> str:
    lines = "".join("M" + " ".join(f"{x} {y}" for x, y in line) for line in figure["lines"])
    dots: dict[float, str] = {}
    for x, y, magnitude in figure["stars"]:
        width = next(width for faintest, width in _SIZES if magnitude <= faintest)
        dots[width] = dots.get(width, "") + f"M{x} {y}v.1"
    stars = "".join(f'<path d="{path}" stroke-width="{width}"/>' for width, path in dots.items())
    pen = 'fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"'
    return f'<symbol id="c-{name}" overflow="visible" {pen}><path d="{lines}" stroke-opacity=".6"/>{stars}</symbol>'
