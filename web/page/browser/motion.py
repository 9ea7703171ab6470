"""Makes cards travel: whatever has a `data-travel` name glides from where that name was before a redraw."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from page.browser import dom

MILLISECONDS = 320
MOST_SCALE = 1.6


def _places() -> dict[str, tuple[Any, float, float, float]]:
    places = {}
    for element in dom.find_all("#screen [data-travel]"):
        box = element.getBoundingClientRect()
        width = box.width
        if width:
            places[element.getAttribute("data-travel")] = (element, box.x + width / 2, box.y + box.height / 2, width)
    return places


@contextmanager
def travelling(tempo: float) -> Iterator[None]:
    """Something new may name, in `data-from`, the place that it comes out of."""
    before = _places() if tempo else {}
    yield
    for name, (element, x, y, width) in (_places() if before else {}).items():
        origin = before.get(name) or before.get(element.getAttribute("data-from") or "")
        if origin is not None and abs(origin[1] - x) + abs(origin[2] - y) > width / 4:
            start = {
                "translate": f"{origin[1] - x}px {origin[2] - y}px",
                "scale": min(origin[3] / width, MOST_SCALE),
                "zIndex": 5,
            }
            frames = [start, {"translate": "0 0", "scale": 1, "zIndex": 5}]
            timing = {"duration": MILLISECONDS * tempo, "easing": "cubic-bezier(.2,.8,.2,1)"}
            element.animate(dom.plain(frames), dom.plain(timing))
