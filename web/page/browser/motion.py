"""Movement: cards that glide to their new places, and the pictures that pass over a table."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import atan2
from typing import Any, NamedTuple

from fudaba.core.markup import tag
from fudaba.core.text import harmless
from page.browser import dom
from page.browser.effects import Effects, Sprite

MILLISECONDS = 320
MOST_SCALE = 1.6
AFTER_THE_PAINT = 0.03


class _Box(NamedTuple):
    x: float
    y: float
    """Of its centre."""
    width: float
    height: float


def _box(element: Any) -> _Box:
    box = element.getBoundingClientRect()
    width, height = box.width, box.height
    return _Box(box.x + width / 2, box.y + height / 2, width, height)


def _places() -> dict[str, tuple[Any, float, float, float]]:
    places = {}
    for element in dom.find_all("#screen [data-travel]"):
        if (box := _box(element)).width:
            places[element.getAttribute("data-travel")] = (element, box.x, box.y, box.width)
    return places


@contextmanager
def travelling(tempo: float) -> Iterator[None]:
    """Whatever has a `data-travel` name glides from where that name was before a redraw.

    Something new may name, in `data-from`, the place that it comes out of.
    """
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


def play(effects: Effects, tempo: float) -> None:
    """Only what is needed for the first frame is done now. The rest waits until the tap has been answered."""
    if not tempo or not (effects.sprites or effects.nudges):
        return
    layer = dom.add_layer("effects")
    began = time.monotonic()

    def begin(*, at_once: bool) -> None:
        late = 0 if at_once else time.monotonic() - began
        sprites = [sprite for sprite in effects.sprites if (sprite.start == 0) == at_once]
        layer.insertAdjacentHTML("beforeend", harmless(_placed(sprites, tempo, late)))
        for nudge in effects.nudges:
            if (nudge.start == 0) == at_once and (element := dom.find(nudge.selector)):
                timing = {"delay": (nudge.start * tempo - late) * 1000, "duration": nudge.seconds * tempo * 1000}
                element.animate(dom.plain(nudge.frames), dom.plain(timing))

    begin(at_once=True)
    end = max((sprite.start + sprite.seconds for sprite in effects.sprites), default=0)
    loop = asyncio.get_event_loop()
    loop.call_later(AFTER_THE_PAINT, lambda: begin(at_once=False) if layer.isConnected else None)
    loop.call_later(end * tempo + 2 * AFTER_THE_PAINT, layer.remove)


def stop() -> None:
    for layer in dom.find_all("body > .effects"):
        layer.remove()


def _placed(sprites: Sequence[Sprite], tempo: float, late: float) -> str:
    names = {name for sprite in sprites for name in (sprite.place, sprite.to) if name}
    boxes = {name: _box(element) for name in names if (element := dom.by_id(name))}
    html = []
    for sprite in sprites:
        if (box := boxes.get(sprite.place)) and box.width:
            end = boxes.get(sprite.to, box)
            dx, dy = end.x - box.x, end.y - box.y
            style = (
                f"left:{box.x:.1f}px;top:{box.y:.1f}px;--width:{box.width:.1f}px;--height:{box.height:.1f}px;"
                f"--dx:{dx:.0f}px;--dy:{dy:.0f}px;--turn:{atan2(dy, dx):.2f}rad;"
                f"animation-delay:{sprite.start * tempo - late:.2f}s;animation-duration:{sprite.seconds * tempo:.2f}s"
            )
            html.append(tag(sprite.classes, sprite.body, style=style))
    return "".join(html)
