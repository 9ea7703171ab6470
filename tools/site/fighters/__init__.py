"""Zenshinken's fighters: the parts that the table moves, the styles that pose them, and the cards' pictures."""

import re
from functools import cache

from tools.site.fighters import body
from tools.site.fighters.brush import INK, dry, paint
from tools.site.fighters.costumes import COSTUMES, RED, Costume
from tools.site.fighters.effects import EFFECTS
from tools.site.fighters.poses import POSES, STRIKES
from tools.site.fighters.skeleton import PARTS, joints, live_transform, transform

_LIMBS = {
    "sash": body.SASH_ENDS,
    "sleeve": body.SLEEVE,
    "foot": body.FOOT,
    "shin": body.HAKAMA_BELOW,
    "thigh": body.HAKAMA_ABOVE,
}
_CELL = 120
"""The side of a card's picture. The pictures stand in one row."""
_ON_CARDS = COSTUMES["stray"]._replace(cloth="#38322e", sash=RED, size=1)


def _svg(content: str, attributes: str = "") -> bytes:
    return f'<svg xmlns="http://www.w3.org/2000/svg"{attributes}>{content}</svg>'.encode()


def _groups(drawings: dict[str, str], prefix: str = "") -> str:
    return "<defs>" + "".join(f'<g id="{prefix}{name}">{art}</g>' for name, art in drawings.items()) + "</defs>"


def _looks(costume: Costume) -> dict[str, str | float]:
    """A short fighter's head is no smaller than a tall one's."""
    chosen = {name: getattr(costume, name) for name in ("size", "girth", "jacket", "cloth", "sash", "skin")}
    return chosen | {"head": round(1.12 / costume.size, 2), "limb": round(costume.girth**0.55, 2)}


def parts() -> bytes:
    hand = f'<g style="opacity:calc(1 - var(--open))">{body.FIST}</g><g style="opacity:var(--open)">{body.BLADE}</g>'
    own = {f"{part}-{name}": getattr(worn, part) for name, worn in COSTUMES.items() for part in ("head", "trunk")}
    return _svg(_groups(_LIMBS | {"hand": hand} | own | EFFECTS, "f-"))


def _variables(values: dict[str, str | float] | dict[str, int]) -> str:
    return ";".join(f"--{name}:{value}" for name, value in values.items())


@cache
def styles() -> str:
    rules = [f".fighter .{part.name}{{transform:{live_transform(part)}}}" for part in PARTS]
    rules += (f".as-{name}{{{_variables(_looks(costume))}}}" for name, costume in COSTUMES.items())
    rules += (f".in-{name}{{{_variables(joints(pose))}}}" for name, pose in POSES.items())
    rules += (f".of-{name}{{--cell:{place}}}" for place, name in enumerate(STRIKES))
    return "".join([*rules, f".figure{{--cells:{len(STRIKES)}}}"])


def standing_still(costume: Costume, poses: dict[str, tuple[float, float]], prefix: str = "") -> str:
    """Figures in these poses, with their feet at these places."""
    looks = _looks(costume) | {"glare": INK, "wince": "none", "shout": INK}
    drawings = _LIMBS | {"fist": body.FIST, "blade": body.BLADE, "head": costume.head, "trunk": costume.trunk}
    figures = []
    for name, (x, y) in poses.items():
        at = joints(POSES[name]) | {size: float(looks[size]) for size in ("girth", "limb", "head")}
        uses = []
        for part in PARTS:
            drawing = ("fist", "blade")[int(at[f"{part.name[0]}o"])] if part.drawing == "hand" else part.drawing
            uses.append(f'<use href="#{prefix}{drawing}" transform="{transform(part, at)}"/>')
        figures.append(f'<g transform="translate({x} {y})scale({costume.size})">{"".join(uses)}</g>')
    return re.sub(r"var\(--(\w+)\)", lambda found: str(looks[found[1]]), _groups(drawings, prefix)) + "".join(figures)


def card_pictures() -> bytes:
    """One image for all the cards, which then cost the page no elements."""
    places = {name: (place * _CELL + 40.0, _CELL - 6.0) for place, name in enumerate(STRIKES)}
    sweeps = "".join(
        f'<g transform="translate({x} {y})scale(1 -1)">'
        + paint(RED, *(dry(line, 7, 0.3) for line in STRIKES[name].sweeps), opacity=0.42)
        + "</g>"
        for name, (x, y) in places.items()
    )
    size = f' viewBox="0 0 {_CELL * len(places)} {_CELL}"'
    return _svg(sweeps + standing_still(_ON_CARDS, places), size)
