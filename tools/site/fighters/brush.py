"""A brush, in SVG. A line is written as numbers: "x y, x y" for a shape, and "x y width, …" for a stroke."""

from itertools import pairwise
from math import dist
from random import Random

Point = tuple[float, ...]

INK = "#1f1a17"
PAPER = "#fffaf0"
_STEP = 1.7
"""The length of the straight pieces of which a curve is made."""
_MOST_POINTS = 20
"""Along each hair of a dry stroke, which keeps the files small."""
_SWIFT = 0.5
"""A stroke that dries sooner than this is a swift one, which lands on the brush's tip."""


def _points(line: str) -> list[Point]:
    return [tuple(map(float, point.split())) for point in line.split(",")]


def _curve(points: list[Point], *, closed: bool = False) -> list[Point]:
    """A Catmull-Rom spline through the points. To make a corner, give its point twice."""
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    curve: list[Point] = []
    for before, start, end, after in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
        steps = 0 if start == end else max(2, round(dist(start[:2], end[:2]) / _STEP))
        for t in (step / steps for step in range(steps)):
            curve.append(
                tuple(
                    b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                    for a, b, c, d in zip(before, start, end, after, strict=True)
                )
            )
    return curve if closed else [*curve, points[-1]]


def _outline(points: list[Point]) -> str:
    """Tenths of a unit are fine enough for print. All outlines run one way, so that overlapping ones leave no hole."""
    if sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise([*points, points[0]])) < 0:
        points = points[::-1]
    tenths = [(round(point[0] * 10), round(point[1] * 10)) for point in points]
    steps = " ".join(f"{(x - u) / 10:g} {(y - v) / 10:g}" for (u, v), (x, y) in pairwise(tenths))
    return f"M{tenths[0][0] / 10:g} {tenths[0][1] / 10:g}l{steps}z".replace(" -", "-").replace(" 0.", " .")


def _beside(spine: list[Point], share: float) -> list[Point]:
    """The line that lies this share of the brush's width to one side."""
    line: list[Point] = []
    for before, (x, y, width), after in zip([spine[0], *spine], spine, [*spine[1:], spine[-1]], strict=False):
        reach = max(width, 0) * share / (dist(before[:2], after[:2]) or 1)
        line.append((x - (after[1] - before[1]) * reach, y + (after[0] - before[0]) * reach, width))
    return line


def _ribbon(spine: list[Point], rng: Random) -> str:
    """The pressure of a hand is never quite even."""
    uneven: list[Point] = [(x, y, width + min(width, 1.4) * rng.uniform(-0.16, 0.16)) for x, y, width in spine]
    return _outline(_beside(uneven, 0.5) + _beside(uneven, -0.5)[::-1])


def shape(line: str) -> str:
    return _outline(_curve(_points(line), closed=True))


def stroke(*lines: str) -> str:
    return "".join(_ribbon(_curve(_points(line)), Random(line)) for line in lines)


def dry(line: str, hairs: int, wet: float = 0.5) -> str:
    """A broad stroke that runs out of ink: after the share `wet` of its length, the hairs part and give out."""
    spine, rng, ribbons = _curve(_points(line)), Random(line), []
    spine = spine[:: 1 + len(spine) // _MOST_POINTS]
    if wet < _SWIFT:
        spine = [(x, y, width * min(1, (place + 0.15) / 3) ** 0.55) for place, (x, y, width) in enumerate(spine)]
    for hair in range(hairs):
        track = _beside(spine, (hair + 0.5) / hairs - 0.5)
        track = track[: max(3, round(len(track) * rng.uniform((1 + wet) / 2, 1.04)))]
        parting = max(1, len(track) - len(spine) * wet * rng.uniform(0.7, 1.15))
        thinning = [min(1, (len(track) - 1 - place) / parting) for place in range(len(track))]
        drawn: list[Point] = [(x, y, w / hairs * 1.6 * thin) for (x, y, w), thin in zip(track, thinning, strict=True)]
        ribbons.append(_ribbon(drawn, rng))
    return "".join(ribbons)


def dot(x: float, y: float, radius: float) -> str:
    return f"M{x - radius:.1f} {y:.1f}a{radius:g} {radius:g} 0 1 1 0 .01z"


def paint(colour: str, *outlines: str, opacity: float = 1) -> str:
    """A colour that is a word is one that each fighter's styles choose."""
    fill = f'fill="{colour}"' if colour.startswith("#") else f'style="fill:var(--{colour})"'
    thinned = f' opacity="{opacity:g}"' if opacity < 1 else ""
    return f'<path {fill}{thinned} d="{"".join(outlines)}"/>'
