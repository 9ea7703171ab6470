"""The log of a match, newest line first."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from fudaba.core.events import Event
from page.markup import tag
from page.scene import Scene
from page.table import Table


class MatchLog:
    def __init__(self, table: Table[Any]) -> None:
        self._table = table
        self._scene: Scene[Any]
        # An event's wording depends only on the names, which change with the language.
        self._line = lru_cache(maxsize=2048)(self._new_line)

    def render(self, scene: Scene[Any], most: int | None = None) -> Markup:
        self._scene = scene
        events = scene.events[-most:] if most else scene.events
        return tag("ol.log", [self._line(event, scene.names) for event in reversed(events)], reversed=True)

    def _new_line(self, event: Event, names: tuple[str, ...]) -> Markup | None:
        weight, seat = self._table.log_class(event), getattr(event, "seat", None)
        return None if weight is None else tag("li", self._scene.tell(event), when={weight: weight}, data_seat=seat)
