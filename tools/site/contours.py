"""Takes an icon's path apart into its closed contours, so that each can be painted by itself."""

from itertools import pairwise
from typing import NamedTuple

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

Point = tuple[float, float]
_STEPS = (0.25, 0.5, 0.75, 1)


class Contour(NamedTuple):
    path: str
    """In whole units, which are finer than a portrait is ever shown."""
    corners: list[Point]
    """A polygon that follows it."""

    @property
    def area(self) -> float:
        return abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in self._edges())) / 2

    def holds(self, x: float, y: float) -> bool:
        crossing = ((a, b) for a, b in self._edges() if (a[1] > y) != (b[1] > y))
        return sum(x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in crossing) % 2 == 1

    def _edges(self) -> list[tuple[Point, Point]]:
        return list(pairwise([*self.corners, self.corners[0]]))


def contours(path: str) -> list[Contour]:
    pen = RecordingPen()
    parse_path(path, pen)
    found, written, corners, here = [], "", list[Point](), (0, 0)
    for verb, given in pen.value:
        points = [(round(x), round(y)) for x, y in given]
        if verb == "moveTo":
            written, corners = f"M{points[0][0]} {points[0][1]}", [points[0]]
        elif not points:
            found.append(Contour(written.replace(" -", "-") + "z", corners))
            continue
        elif set(points) != {here}:
            written += "lqc"[len(points) - 1] + " ".join(f"{x - here[0]} {y - here[1]}" for x, y in points)
            corners += [_along([here, *points], step) for step in _STEPS]
        here = points[-1]
    return found


def _along(curve: list[tuple[int, int]], share: float) -> Point:
    points: list[Point] = list(curve)
    while len(points) > 1:
        points = [(a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share) for a, b in pairwise(points)]
    return points[0]
