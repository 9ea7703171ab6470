"""From a pose to the angle of every joint, and from those to each part's transform."""

from collections.abc import Mapping
from math import acos, atan2, cos, degrees, hypot, radians, sin
from typing import NamedTuple

from tools.site.fighters.body import ANKLE, FOREARM, SHIN, SPINE, THIGH, UPPER_ARM
from tools.site.fighters.poses import Place, Pose

_SHOULDER = SPINE - 4.5
_HIP = 2
"""How far each leg's joint is from the middle."""
_HAND = 3
"""From the wrist to the middle of the hand."""
_BACKWARDS = 112
"""An arm at a greater angle points backwards, so its sleeve hangs from the other side."""


class Part(NamedTuple):
    name: str
    chain: tuple[str, ...]
    """From the floor to the part: "move X Y", "turn ANGLE" or "scale X Y". A word among the numbers names a joint."""
    mirror: str = ""
    """A last "scale" that turns the drawing over. It changes at once, or the part would thin to nothing on the way."""

    @property
    def drawing(self) -> str:
        return self.name.split("-")[-1]


def _limb(root: Place, end: Place, upper: float, lower: float, bend: int) -> tuple[float, float]:
    """The clockwise angles of both bones from straight ahead. A limb that cannot reach points at its end."""
    across, down = end[0] - root[0], root[1] - end[1]
    reach = min(max(hypot(across, down), abs(upper - lower) + 1), upper + lower)
    towards = (degrees(atan2(down, across)) + 95) % 360 - 95  # No limb then swings through the head.
    at_root = degrees(acos(min(1, (upper**2 + reach**2 - lower**2) / (2 * upper * reach))))
    at_end = degrees(acos(min(1, (lower**2 + reach**2 - upper**2) / (2 * lower * reach))))
    return towards + bend * at_root, towards - bend * at_end


def joints(pose: Pose) -> dict[str, int]:
    """Each angle is from the bone before. The names are short, because every pose has them all in the first download.

    After "l" for lead or "r" for rear: Shoulder, Arm, Elbow, Hang of the sleeve, Open hand, Thigh, Knee, Foot.
    """
    (x, y), lean, manner = pose.hips, radians(pose.lean), pose.manner.split()
    found = {"x": x, "y": -y, "lean": pose.lean, "nod": pose.nod - pose.lean, "out": -1 if "wide" in manner else 1}
    found["wind"] = min(1.6 * x - 30, 10) - pose.lean
    shoulders = (1, 3) if "twist" in manner else (5, -5)
    for side, shoulder, hand in zip(("lead", "rear"), shoulders, (pose.lead_hand, pose.rear_hand), strict=True):
        root = x + shoulder * cos(lean) + _SHOULDER * sin(lean), y - shoulder * sin(lean) + _SHOULDER * cos(lean)
        arm, forearm = _limb(root, hand, UPPER_ARM, FOREARM + _HAND, -1 if f"over-{side}" in manner else 1)
        angles = {"s": shoulder, "a": arm - pose.lean, "e": forearm - arm, "h": -1 if arm > _BACKWARDS else 1}
        angles["o"] = "open" in manner or f"open-{side}" in manner
        found |= {side[0] + name: value for name, value in angles.items()}
    for side, hip, foot in (("l", _HIP, pose.lead_foot), ("r", -_HIP, pose.rear_foot)):
        thigh, shin = _limb((x + hip, y), foot, THIGH, SHIN, 1 if side == "r" and "wide" in manner else -1)
        raised = -88 if "heel" in manner and side == "l" else -30
        found |= {f"{side}t": thigh, f"{side}k": shin - thigh, f"{side}f": -shin if foot[1] <= ANKLE else raised}
    return {name: round(value) for name, value in found.items()}


_TRUNK = ("move x y", "turn lean")


def _arm(side: str) -> list[Part]:
    upper = (*_TRUNK, f"move {side}s -{_SHOULDER}", f"turn {side}a")
    return [
        Part(f"{side}-hand", (*upper, f"move {UPPER_ARM} 0", f"turn {side}e", "scale 1 limb")),
        Part(f"{side}-sleeve", (*upper, "scale 1 limb"), f"scale 1 {side}h"),
    ]


def _leg(side: str, hip: float, facing: str) -> list[Part]:
    upper = ("move x y", f"move {hip} 0", f"turn {side}t")
    lower = (*upper, f"move {THIGH} 0", f"turn {side}k")
    return [
        Part(f"{side}-foot", (*lower, f"move {SHIN} 0", f"turn {side}f"), f"scale {facing} 1"),
        Part(f"{side}-shin", (*lower, "scale 1 limb"), f"scale 1 {facing}"),
        Part(f"{side}-thigh", (*upper, "scale 1 limb"), f"scale 1 {facing}"),
    ]


PARTS = (
    Part("sash", (*_TRUNK, "move -7 -5.5", "turn wind")),
    *_arm("l"),
    *_leg("r", -_HIP, "out"),
    *_leg("l", _HIP, "1"),
    Part("trunk", (*_TRUNK, "scale girth 1")),
    *_arm("r"),
    Part("head", (*_TRUNK, f"move 1 -{SPINE}", "turn nod", "scale head head")),
)
"""From the back to the front."""


def transform(part: Part, at: Mapping[str, float]) -> str:
    """As an SVG attribute, for a figure that stands still."""
    forms = {"move": "translate({} {})", "turn": "rotate({})", "scale": "scale({} {})"}
    steps = map(str.split, filter(None, (*part.chain, part.mirror)))
    return "".join(forms[verb].format(*(at.get(word, word) for word in words)) for verb, *words in steps)


def live_transform(*chain: str) -> str:
    """As CSS. Every pose gives the same list of steps, so each joint turns on its own and no limb comes apart."""
    forms = {"move": ("translate", "px"), "turn": ("rotate", "deg"), "scale": ("scale", "")}
    steps = []
    for verb, *words in map(str.split, chain):
        function, unit = forms[verb]
        variable = f"calc(var(--{{}})*1{unit})" if unit else "var(--{})"
        steps.append(f"{function}({','.join(variable.format(w) if w.isalpha() else w + unit for w in words)})")
    return " ".join(steps)
