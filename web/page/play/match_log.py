"""The log of a match, newest line first."""

from collections.abc import Callable, Sequence
from typing import Any

from markupsafe import Markup

from fudaba.core.events import Event
from fudaba.core.markup import tag
from page.play.scene import Scene
from page.play.table import Table
from page.ui.actions import tap
from page.ui.glossary import explained
from page.ui.widgets import button


class MatchLog:
    def __init__(self, table: Table[Any]) -> None:
        self._table = table
        self.on_event: Callable[[int], None] | None = None
        """If it is set, each line of the whole log is a button that calls it with its event's place."""
        # An event's wording depends only on the names, which change with the language.
        self._lines: dict[tuple[int, Event, tuple[str, ...], bool], Markup | None] = {}

    def render(self, scene: Scene[Any]) -> Markup:
        return self._latest(scene, len(scene.events), self.on_event)

    def glimpse(self, scene: Scene[Any], most: int) -> Markup:
        """The latest lines, for a box that cuts them off. Tab skips them, or it could land on one out of sight."""
        return self._latest(scene, most, None).replace(Markup("<button "), Markup('<button tabindex="-1" '))

    def _latest(self, scene: Scene[Any], most: int, on_event: Callable[[int], None] | None) -> Markup:
        newest_first = range(len(self._happened(scene)) - 1, -1, -1)[:most]
        return tag("ol.log", [self._line(scene, index, on_event) for index in newest_first], reversed=True)

    def _happened(self, scene: Scene[Any]) -> Sequence[Event]:
        """Without those of the draft that the table only foretells."""
        return scene.events[: len(self._table.events_shown(scene))] if scene.draft else scene.events

    def _line(self, scene: Scene[Any], index: int, on_event: Callable[[int], None] | None) -> Markup | None:
        event = scene.events[index]
        if (key := (index, event, scene.names, on_event is None)) not in self._lines:
            weight = self._table.log_class(event)
            if on_event:
                body = button("", tap(on_event, index), scene.tell(event))
            else:
                body = explained(type(self._table).terms, lambda: scene.tell(event))
            line = tag("li", body, when={weight or "": weight}, data_seat=getattr(event, "seat", None))
            self._lines[key] = None if weight is None else line
        return self._lines[key]
