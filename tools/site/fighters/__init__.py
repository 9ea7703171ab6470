"""Zenshinken's fighters: the parts that the table moves, the styles that pose them, and the cards' pictures."""

import re
from functools import cache
from math import cos, radians

from tools.site.fighters import body
from tools.site.fighters.brush import INK, dry, paint
from tools.site.fighters.costumes import COSTUMES, RED, Costume
from tools.site.fighters.effects import EFFECTS
from tools.site.fighters.poses import POSES, STRIKES, Pose
from tools.site.fighters.skeleton import PARTS, joints, live_transform, transform

LIMBS = {
    "sash": body.SASH_ENDS,
    "sleeve": body.SLEEVE,
    "foot": body.FOOT,
    "shin": body.HAKAMA_BELOW,
    "thigh": body.HAKAMA_ABOVE,
}
_CELL = 120
"""The side of a card's picture. The pictures stand in one row."""
_HEADROOM, _HEAD = 94, 22
"""The height that a card leaves free under its marks, and that of a head with its hair."""
_ON_CARDS = COSTUMES["stray"]._replace(cloth="#38322e", sash=RED)


def _svg(content: str, attributes: str = "") -> bytes:
    return f'<svg xmlns="http://www.w3.org/2000/svg"{attributes}>{content}</svg>'.encode()


def groups(drawings: dict[str, str], prefix: str = "") -> str:
    return "<defs>" + "".join(f'<g id="{prefix}{name}">{art}</g>' for name, art in drawings.items()) + "</defs>"


def looks(costume: Costume) -> dict[str, str | float]:
    """A short fighter's head is no smaller than a tall one's."""
    chosen = {name: getattr(costume, name) for name in ("size", "girth", "jacket", "cloth", "sash", "skin")}
    return chosen | {"head": round(1.12 / costume.size, 2), "limb": round(costume.girth**0.55, 2)}


def parts() -> bytes:
    hand = f'<g style="opacity:calc(1 - var(--open))">{body.FIST}</g><g style="opacity:var(--open)">{body.BLADE}</g>'
    own = {f"{part}-{name}": getattr(worn, part) for name, worn in COSTUMES.items() for part in ("head", "trunk")}
    return _svg(groups(LIMBS | {"hand": hand} | own | EFFECTS, "f-"))


def variables(values: dict[str, str | float] | dict[str, int]) -> str:
    return ";".join(f"--{name}:{value}" for name, value in values.items())


@cache
def styles() -> str:
    rules = [f".fighter .{part.name}{{transform:{live_transform(*part.chain)}}}" for part in PARTS]
    rules += (f".fighter .{p.name} use{{transform:{live_transform(p.mirror)}}}" for p in PARTS if p.mirror)
    rules += (f".as-{name}{{{variables(looks(costume))}}}" for name, costume in COSTUMES.items())
    rules += (f".in-{name}{{{variables(joints(pose))}}}" for name, pose in POSES.items())
    rules += (f".of-{name}{{--cell:{place}}}" for place, name in enumerate(STRIKES))
    return "".join([*rules, f".figure{{--cells:{len(STRIKES)}}}"])


def still(pose: Pose, sizes: dict[str, float]) -> str:
    at, uses = joints(pose) | sizes, []
    for part in PARTS:
        drawing = ("fist", "blade")[int(at[f"{part.name[0]}o"])] if part.drawing == "hand" else part.drawing
        uses.append(f'<use href="#{drawing}" transform="{transform(part, at)}"/>')
    return "".join(uses)


def _framed(pose: Pose, place: int) -> str:
    """A leap is drawn smaller than a crouch, so that every pose fills its cell."""
    head = pose.hips[1] + body.SPINE * cos(radians(pose.lean)) + _HEAD
    top = max(head, *(height + 5 for _across, height in (pose.lead_hand, pose.rear_hand, pose.lead_foot)))
    bottom = max(0, min(pose.lead_foot[1], pose.rear_foot[1]) - 16)
    scale = min(1.04, _HEADROOM / (top - bottom))
    middle = f"translate({(place + 0.5) * _CELL} {_CELL - 6})scale({scale:.2f})translate(-22 {bottom})"
    sweeps = paint(RED, *(dry(line, 7, 0.3) for line in pose.sweeps), opacity=0.42)
    figure = still(pose, {"girth": 1, "limb": 1, "head": 1.1})
    return f'<g transform="{middle}"><g transform="scale(1 -1)">{sweeps}</g>{figure}</g>'


def card_pictures() -> bytes:
    """One image for all the cards, which then cost the page no elements."""
    colours = looks(_ON_CARDS) | {"glare": INK, "wince": "none", "shout": INK}
    drawings = LIMBS | {"fist": body.FIST, "blade": body.BLADE, "head": _ON_CARDS.head, "trunk": _ON_CARDS.trunk}
    coloured = re.sub(r"var\(--(\w+)\)", lambda found: str(colours[found[1]]), groups(drawings))
    row = "".join(_framed(pose, place) for place, pose in enumerate(STRIKES.values()))
    return _svg(coloured + row, f' viewBox="0 0 {_CELL * len(STRIKES)} {_CELL}"')
