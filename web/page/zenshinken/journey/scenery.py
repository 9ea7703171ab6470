"""The way up to the dojo as an ink painting: ridges that fade into mist, a red sun, and a road of brush strokes."""

from collections.abc import Iterator
from itertools import pairwise
from math import hypot, pi, sin
from random import Random

from markupsafe import Markup

from fudaba.core.markup import join, tag
from page.journey.look import Point
from page.journey.parts import picture

_RIDGE_GAP = 135
_ROAD_POINTS = 16


def landscape(width: int, height: int) -> Markup:
    rng, tall = Random(7), height > width
    mist = f"mist-{width}"
    stops = (
        tag("stop", offset=at, stop_color="currentColor", stop_opacity=ink) for at, ink in ((0, 1), (0.45, 0.3), (1, 0))
    )
    sun = Point(width * 0.76, 78) if tall else Point(width * 0.86, height * 0.24)
    ridges = (_ridge(rng, width, foot, mist) for foot in range(170, height + _RIDGE_GAP, _RIDGE_GAP))
    return join(
        tag("linearGradient", stops, id=mist, x2=0, y2=1),
        tag("circle.sun", cx=round(sun.x), cy=round(sun.y), r=min(width, height) // 8),
        _birds(Point(sun.x - 95, sun.y - 22)),
        ridges,
        tag("g.grove", _buildings(width, height)),
    )


def _ridge(rng: Random, width: int, foot: int, mist: str) -> Iterator[Markup]:
    """A row of separate peaks, each darkest at its summit."""
    x = rng.uniform(-70, 10)
    while x < width + 40:
        spread, rise = rng.uniform(60, 115), rng.uniform(70, 150)
        base, lean = foot + rng.uniform(-20, 30), rng.uniform(-0.25, 0.25)
        outline = []
        for step in range(-9, 10):
            across = step / 9
            lift = (1 - abs(across) ** 1.25) ** 1.5 + rng.uniform(-0.045, 0.045)
            outline.append(Point(x + spread * (across + lean * lift), base - rise * lift))
        yield tag("path.peak", d=_smooth(outline), fill=f"url(#{mist})", opacity=f"{rng.uniform(0.1, 0.3):.2f}")
        if rng.random() < 0.45:
            yield _pines(rng, outline[rng.choice((5, 13))])
        x += spread * rng.uniform(1.1, 2.3)


def _pines(rng: Random, at: Point) -> Markup:
    sizes = [rng.randrange(15, 27) for _tree in range(3)]
    trees = (
        picture("pine-tree", x=round(at.x + 10 * place - 18), y=round(at.y + 12 - size), width=size, height=size)
        for place, size in enumerate(sizes)
    )
    return tag("g.pines", trees)


def _birds(at: Point) -> Markup:
    flock = ((0, 0), (24, -12), (38, 9))
    return tag("path.birds", d="".join(f"M{at.x + x:.0f} {at.y + y:.0f}q5-4 8 1q3-5 8-2" for x, y in flock))


def _buildings(width: int, height: int) -> Iterator[Markup]:
    yield picture("bamboo", x=-22, y=height - 128, width=130, height=130)
    if height > width:
        yield picture("bamboo", x=width - 84, y=height - 98, width=100, height=100)
        yield picture("pagoda", x=width // 2 - 38, y=14, width=76, height=76)
    else:
        yield picture("pagoda", x=width - 110, y=height // 2 - 50, width=84, height=84)


def _smooth(points: list[Point]) -> str:
    bends = (f"Q{a.x:.0f} {a.y:.0f} {(a.x + b.x) / 2:.0f} {(a.y + b.y) / 2:.0f}" for a, b in pairwise(points[1:]))
    return f"M{points[0].x:.0f} {points[0].y:.0f}{''.join(bends)}Z"


def belt(dan: int) -> Markup:
    """A band, its two ends and the knot, with a gold bar for each dan. It is white until the first."""
    parts = (
        "M11 33Q50 45 89 33V46Q50 58 11 46Z",
        "M45 46L20 73L30 82L54 54Z",
        "M56 45L79 73L68 82L46 54Z",
        "M42 36L59 39L57 57L40 53Z",
    )
    bars = "".join(f"M{67.5 - 2.5 * bar:.1f} {77.5 - 3.1 * bar:.1f}l7.5 -6.2" for bar in range(dan))
    return tag(
        "svg.belt" if dan else "svg.belt.white",
        (tag("path", d=part) for part in parts),
        tag("path.bars", d=bars),
        viewBox="0 0 100 100",
        aria_hidden=True,
    )


def road(start: Point, end: Point, *, upward: bool, walked: bool) -> Markup:
    """One that has been walked is a stroke of the brush, which swells and thins."""
    if not walked:
        middle = Point((start.x + end.x) / 2, (start.y + end.y) / 2)
        bends = f"{start.x} {middle.y} {end.x} {middle.y}" if upward else f"{middle.x} {start.y} {middle.x} {end.y}"
        curve = f"M{start.x} {start.y}C{bends} {end.x} {end.y}"
        return join(tag("path.track", d=curve), tag("path.footprints", d=curve))
    line = [_along(start, end, step / _ROAD_POINTS, upward=upward) for step in range(_ROAD_POINTS + 2)]
    left, right = [], []
    for step, (here, onward) in enumerate(pairwise(line)):
        swell = 1.2 + 4.2 * sin(pi * (step / _ROAD_POINTS) ** 0.7) + 0.7 * sin(step * 2.1)
        scale = swell / hypot(onward.x - here.x, onward.y - here.y)
        across = Point((here.y - onward.y) * scale, (onward.x - here.x) * scale)
        left.append(f"{here.x + across.x:.1f},{here.y + across.y:.1f}")
        right.append(f"{here.x - across.x:.1f},{here.y - across.y:.1f}")
    return tag("polygon.stroke", points=" ".join([*left, *reversed(right)]))


def _along(start: Point, end: Point, part: float, *, upward: bool) -> Point:
    """On the same curve as a road that has not been walked."""
    sideways, onward = part * part * (3 - 2 * part), part * (1.5 - 1.5 * part + part * part)
    x, y = (sideways, onward) if upward else (onward, sideways)
    return Point(start.x + (end.x - start.x) * x, start.y + (end.y - start.y) * y)
