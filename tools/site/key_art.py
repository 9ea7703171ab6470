"""Zenshinken's picture on the first screen: two fighters in mid-blow. It is inline, so it holds only what they wear."""

import re
from itertools import accumulate, pairwise

from tools.site.fighters import body
from tools.site.fighters.brush import INK
from tools.site.fighters.costumes import COSTUMES, RED, Costume
from tools.site.fighters.poses import POSES
from tools.site.fighters.skeleton import PARTS, joints, transform

_FLAT = 0.13
"""A corner that stands out by less is a third of a pixel on a desktop."""
_DRAWINGS = {
    "sash": body.SASH_ENDS,
    "sleeve": body.SLEEVE,
    "foot": body.FOOT,
    "shin": body.HAKAMA_BELOW,
    "thigh": body.HAKAMA_ABOVE,
    "fist": body.FIST,
    "blade": body.BLADE,
    "trunk": body.TRUNK,
    "face": body.FACE,
}


def _coarser(outline: re.Match[str]) -> str:
    """The brush's outlines are fine enough for print. Without their flattest corners they weigh a third less."""
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", outline[0])]
    points = list(accumulate(complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)))
    kept = points[:1]
    for point, following in zip(points[1:], [*points[2:], points[0]], strict=True):
        chord = following - kept[-1]
        if not chord or abs(((point - kept[-1]) / chord).imag) * abs(chord) > _FLAT:
            kept.append(point)
    moves = [kept[0], *(end - start for start, end in pairwise(kept))]
    first, *steps = (f"{round(move.real, 1):g} {round(move.imag, 1):g}" for move in moves)
    return f"M{first}l{' '.join(steps)}z".replace(" -", "-") if steps else ""


def _use(drawing: str) -> str:
    return f'<use href="#art-{drawing}"/>'


def _fighter(costume: Costume, pose: str, place: str, mouth: str) -> str:
    at, parts = joints(POSES[pose]) | {"girth": 1, "limb": 1, "head": 1.14}, []
    for part in PARTS:
        name = ("fist", "blade")[int(at[f"{part.name[0]}o"])] if part.drawing == "hand" else part.drawing
        drawing = costume.head.replace(body.FACE, _use("face")) if name == "head" else _use(name)
        parts.append(f'<g transform="{transform(part, at)}">{drawing}</g>')
    colours = {name: getattr(costume, name) for name in ("jacket", "cloth", "sash", "skin")}
    colours |= {"glare": INK, "wince": "none", "shout": mouth}
    style = ";".join(f"--{name}:{colour}" for name, colour in colours.items())
    return f'<g transform="{place}" style="{style}">{"".join(parts)}</g>'


def sparring() -> str:
    """The floor is at y = 0, and the fighters stand within 75 of x = 0."""
    sun = '<circle cy="-62" r="50" style="fill:light-dark(#eeae80,#e9dcba)"/>'
    ground = f'<path d="M-900 -3H900V200H-900z" fill="{INK}" opacity=".12"/>'
    far = _fighter(COSTUMES["pupil"], "block-high", "translate(44)scale(-1 1)", mouth="none")
    near = _fighter(COSTUMES["stray"]._replace(cloth=RED), "flying-kick", "translate(-39 -3)rotate(-4)", mouth=INK)
    drawings = "".join(f'<g id="art-{name}">{art}</g>' for name, art in _DRAWINGS.items() if _use(name) in far + near)
    return re.sub(r"M[-\d. ]+l[-\d. ]+z", _coarser, f"<defs>{drawings}</defs>{sun}{ground}{far}{near}")
