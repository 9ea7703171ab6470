"""What the table draws around the fighters. Each takes the colour of the text, and has its origin where it lands."""

from math import cos, sin
from random import Random

from tools.site.fighters.brush import dot, dry, stroke


def _burst(rays: int, inner: float, outer: float, width: float, drops: int) -> str:
    rng, marks = Random(rays), []
    for ray in range(rays):
        angle, reach = 6.28 * (ray + rng.uniform(-0.3, 0.3)) / rays, outer * rng.uniform(0.55, 1)
        along = ((inner, width * 0.5), ((2 * inner + reach) / 3, width), (reach, 0))
        marks.append(stroke(",".join(f"{r * cos(angle)} {r * sin(angle)} {w}" for r, w in along)))
    for _drop in range(drops):
        angle, reach = rng.uniform(-1.3, 1.3), outer * rng.uniform(0.8, 1.7)
        marks.append(dot(reach * cos(angle), reach * sin(angle), round(rng.uniform(0.4, 1.5), 1)))
    return "".join(marks)


_OUTLINES = {
    "shadow": stroke("-26 1 0, -10 1.4 5, 10 1.4 5, 26 1 0"),
    "streak": dry("4 0 8, -14 -1.5 11, -40 0 8, -72 6 4", 9, 0.2),
    "splash": _burst(13, 0, 18, 4, 12),
    "spark": stroke("-4 -5 1.6, -11 -12 0", "-5.4 0 1.8, -15 -1 0", "-4 5 1.6, -11 11 0"),
    "guard": stroke("5 -13 0, 0 -6 3.4, -0.6 3 4.2, 5 13 0"),
    "floor": dry("-88 2 3, -50 2.4 6.5, 10 2 6, 92 1 5", 8, 0.45),
}
EFFECTS = {name: f'<path fill="currentColor" d="{outline}"/>' for name, outline in _OUTLINES.items()}
