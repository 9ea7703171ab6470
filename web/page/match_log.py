"""The log of a match, newest line first."""

from typing import Any

from markupsafe import Markup, escape

from fudaba.core.events import Event
from page.glossary import explained
from page.markup import tag
from page.scene import Scene
from page.table import Table
from page.widgets import button


class MatchLog:
    def __init__(self, table: Table[Any]) -> None:
        self._table = table
        self.clickable = False
        # An event's wording depends only on the names, which change with the language.
        self._lines: dict[tuple[int, Event, tuple[str, ...]], Markup | None] = {}

    def render(self, scene: Scene[Any], most: int | None = None) -> Markup:
        newest_first = range(len(scene.events) - 1, -1, -1)[:most]
        return tag("ol.log", [self._line(scene, index) for index in newest_first], reversed=True)

    def _line(self, scene: Scene[Any], index: int) -> Markup | None:
        event = scene.events[index]
        if (key := (index, event, scene.names)) not in self._lines:
            weight, words = self._table.log_class(event), scene.tell(event)
            body = (
                button("", "go_to_event", words, arg=index)
                if self.clickable
                else explained(type(self._table).terms, escape(words))
            )
            line = tag("li", body, when={weight or "": weight}, data_seat=getattr(event, "seat", None))
            self._lines[key] = None if weight is None else line
        return self._lines[key]
