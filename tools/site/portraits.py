"""Paints Twinkle Master's portraits from the recipes in web/images/sky.

| Key | Is |
|---|---|
| `coat` | the colours of an icon, top and bottom. The icon has the recipe's name, or else `icon`'s. |
| `pour` | for each pair of colours, points in the parts or holes of the icon that take it |
| `open` | points in the holes that the sky shows through. The others are ink. |
| `face`, `star` | in place of an icon, a person or a little star, with `eyes`, `look` and `mouth` |
| `under`, `paint`, `over` | SVG behind the figure, on it (an icon's is cut to its shape), and in front of it |

A fill of `url(#v-TOP-BOTTOM)` or `url(#glow-COLOUR)` names a gradient, which is made for it.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from typing import Any

from tools.site.contours import Contour, contours
from tools.site.paths import WEB

Recipe = Mapping[str, Any]

INK = "#1b1338"
ICON_SIZE = 512
_TO_PICTURE = f'transform="scale({100 / ICON_SIZE:.4f})"'
_MOUTHS = {
    "smile": '<path d="M45.5 63.5q4.5 4 9 0" fill="none"/>',
    "calm": '<path d="M47.5 64.5q2.5 1.2 5 0" fill="none"/>',
    "smirk": '<path d="M46 65q6 1.5 9.5-3" fill="none"/>',
    "grin": '<path d="M45 62H55Q54 69 50 69T45 62z" fill="#e8566a" stroke-width="1.2"/>',
}


def recipes_in(name: str) -> dict[str, Any]:
    return tomllib.loads((WEB / "images/sky" / name).read_text(encoding="utf-8"))


def recipes() -> dict[str, Recipe]:
    """Those of the cards."""
    found = recipes_in("painted.toml") | recipes_in("drawn.toml")
    spare = found.pop("spare")
    return found | {name: {"coat": coat} for name, coat in spare.items()}


def portrait(name: str, recipe: Recipe, icons: Mapping[str, str]) -> str:
    """A symbol. `icons` are the drawings of game-icons.net."""
    paint = recipe.get("paint", "")
    if "coat" in recipe:
        figure = _painted(name, recipe, icons[recipe.get("icon", name)], paint)
    elif "face" in recipe:
        figure = _person(paint, **recipe["face"])
    else:
        figure = _little_star(**recipe["star"]) if "star" in recipe else ""
    pen = f'stroke="{INK}" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"'
    layers = recipe.get("under", "") + figure + recipe.get("over", "")
    return f'<symbol id="p-{name}" viewBox="0 0 100 100" overflow="visible" {pen}>{layers}</symbol>'


def gradients(drawings: str) -> Iterator[str]:
    for name in sorted(set(re.findall(r"url\(#((?:v|glow)-[0-9a-f-]+)\)", drawings))):
        kind, first, *second = name.split("-")
        if kind == "v":
            stops = f'<stop stop-color="#{first}"/><stop offset="1" stop-color="#{second[0]}"/>'
            yield f'<linearGradient id="{name}" x2=".25" y2="1">{stops}</linearGradient>'
        else:
            stops = f'<stop stop-color="#{first}"/><stop offset="1" stop-color="#{first}" stop-opacity="0"/>'
            yield f'<radialGradient id="{name}">{stops}</radialGradient>'


def _fill(colours: str) -> str:
    return f'fill="url(#v-{"-".join(colours.split())})"'


def _painted(name: str, recipe: Recipe, icon: str, paint: str) -> str:
    parts = sorted(contours("".join(re.findall(r' d="([^"]+)"', icon))), key=lambda part: part.area)
    holes = [part for part in parts if sum(other.holds(*part.corners[0]) for other in parts if other is not part) % 2]
    see_through = _at(name, parts, recipe.get("open", ""))
    inked = [part for part in parts if part not in holes or part in see_through]
    on_parts = in_holes = ""
    for colours, points in recipe.get("pour", {}).items():
        for part in _at(name, parts, points):
            poured = f'<path d="{part.path}" {_fill(colours)}/>'
            in_holes, on_parts = (in_holes + poured, on_parts) if part in holes else (in_holes, on_parts + poured)
    shape, rule = "".join(part.path for part in parts), "evenodd" if see_through else "nonzero"
    # The outline, moved a little each way and cut to the shape, lights one side of every edge and shades the other.
    edges = "".join(
        f'<path d="{shape}" fill="none" stroke="{colour}" stroke-width="{width}" transform="translate({shift})"/>'
        for colour, width, shift in (("#ffffff70", 9, "3 4"), ("#2a145030", 14, "-6 -8"))
    )
    return (
        f'<clipPath id="cut-{name}"><path d="{shape}" clip-rule="evenodd" {_TO_PICTURE}/></clipPath>'
        f'<g {_TO_PICTURE} stroke="none"><path d="{"".join(part.path for part in inked)}" fill="{INK}" '
        f'fill-rule="{rule}" stroke="{INK}" stroke-width="21"/>{in_holes}</g>'
        f'<g clip-path="url(#cut-{name})" stroke="none"><path d="M0 0H100V100H0z" {_fill(recipe["coat"])}/>'
        f"<g {_TO_PICTURE}>{on_parts}</g>{paint}<g {_TO_PICTURE}>{edges}</g></g>"
    )


def _at(name: str, smallest_first: list[Contour], points: str) -> list[Contour]:
    found = []
    for point in filter(None, points.split(",")):
        x, y = (float(number) * ICON_SIZE / 100 for number in point.split())
        part = next((part for part in smallest_first if part.holds(x, y)), None)
        if part is None:
            raise ValueError(f"The portrait {name} has nothing at {point}.")
        found.append(part)
    return found


def _person(clothes: str, dress: str, skin: str = "ffe2c8", **features: str) -> str:
    return (
        f'<path d="M17 100C18 85 33 80 43 77H57C67 80 82 85 83 100z" {_fill(dress)}/>'
        f'<path d="M44 68V78Q50 86 56 78V68z" fill="#{skin}"/>'
        '<path d="M44 70V75Q50 79 56 75V70z" fill="#a8404a40" stroke="none"/>'
        f'{clothes}<path d="M27 42C27 18 73 18 73 42 74 62 62 72 50 73.5 38 72 26 62 27 42z" fill="#{skin}"/>'
        f"{_features(**features)}"
    )


def _little_star(coat: str, **features: str) -> str:
    outline = (
        "M45 14Q50 6 55 14L66 33 89 39Q98 42 92 49L77 66 79 89Q79 98 70 94"
        "L50 85 30 94Q21 98 21 89L23 66 8 49Q2 42 11 39L34 33z"
    )
    return f'<path d="{outline}" {_fill(coat)} stroke-width="2.2"/>{_features(**features)}'


def _features(eyes: str, look: str, mouth: str) -> str:
    left = _eye(eyes, "open" if look == "wink" else look)
    right = _eye(eyes, "closed" if look == "wink" else look)
    lit = {"closed": "", "wink": "M38 50v.1"}.get(look, "M38 50v.1M59 50v.1")
    return (
        '<path d="M32 60.5h4M64 60.5h4" stroke="#ff6a8050" stroke-width="4.5"/>'
        f'{left}<g transform="matrix(-1 0 0 1 100 0)">{right}</g>'
        f'<path d="{lit}" stroke="#fff" stroke-width="3"/>{_MOUTHS[mouth]}'
    )


def _eye(colour: str, look: str) -> str:
    """The one on the left."""
    if look == "closed":
        return '<path d="M33.5 54Q39 47.5 45 54" fill="none" stroke-width="2.2"/>'
    lid = "M33 47L45.5 49.5" if look == "keen" else "M33 50Q38 43.5 45 48"
    top = "M34 47.5L45 49.5" if look == "keen" else "M34 49Q38 44 45 48"
    return (
        f'<path d="{top}Q46 58 40 58T34 49z" fill="#fff" stroke="none"/>'
        f'<ellipse cx="40" cy="52.8" rx="4.2" ry="5.2" {_fill(f"{INK[1:]} {colour}")} stroke="none"/>'
        f'<path d="M38 56q2 1.2 4 0" fill="none" stroke="#{colour}"/>'
        f'<path d="{lid}" fill="none" stroke-width="2.4"/>'
    )
