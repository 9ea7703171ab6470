"""Lets a card be dragged, by mouse or by finger. `actions.drags` marks which ones can be."""

from collections.abc import Callable
from math import dist
from typing import Any

from pyodide.ffi import create_proxy

import js
from page.browser import dom

LEAST_PIXELS = 12
"""A press that wanders less is a tap."""
CLICK_MILLISECONDS = 50
_FOLLOWED = ("pointermove", "pointerup", "pointercancel")


class Drags:
    def __init__(
        self,
        on_lift: Callable[[str], None],
        on_drop: Callable[[str], None],
        guarded: Callable[[Callable[[Any], None]], Callable[[Any], None]],
    ) -> None:
        """Each is given a control's id. A drop on no control gives an empty one."""
        self._on_lift, self._on_drop = on_lift, on_drop
        self._follower: Any = create_proxy(guarded(self._follow))
        self._pointer, self._source, self._start = 0, "", (0.0, 0.0)
        self._lifted = False
        self._dropped_at = float("-inf")

    def on_press(self, event: Any) -> None:
        if not event.isPrimary or event.button != 0:
            return
        self._let_go("")  # A release outside the window may never have been reported.
        control, table = event.target.closest("button[id]"), event.target.closest("[data-drags]")
        if control and table and control.id in table.getAttribute("data-drags").split():
            self._pointer, self._source, self._start = event.pointerId, control.id, (event.clientX, event.clientY)
            for name in _FOLLOWED:  # Only for now, or every movement of the mouse would run Python.
                js.document.addEventListener(name, self._follower)

    def caused(self, click: Any) -> bool:
        """A mouse sends a click at the end of a drag."""
        return bool(click.timeStamp - self._dropped_at < CLICK_MILLISECONDS)

    def _follow(self, event: Any) -> None:
        if event.pointerId != self._pointer:
            return
        x, y = event.clientX, event.clientY
        if event.type != "pointermove":
            if self._lifted:
                self._dropped_at = event.timeStamp
            self._let_go(_control_at(x, y) if event.type == "pointerup" else "")
            return
        if not self._lifted and dist(self._start, (x, y)) >= LEAST_PIXELS:
            self._lifted = True
            self._on_lift(self._source)
        if self._lifted and (card := dom.find(f"#{self._source} [data-travel]")):
            card.toggleAttribute("data-dragged", True)
            card.style.translate = f"{x - self._start[0]}px {y - self._start[1]}px"
            dom.mark_only("data-hovered", dom.by_id(_control_at(x, y)) or None)

    def _let_go(self, control: str) -> None:
        if not self._source:
            return
        for name in _FOLLOWED:
            js.document.removeEventListener(name, self._follower)
        lifted, self._lifted, self._source = self._lifted, False, ""
        if not lifted:
            return
        try:
            self._on_drop(control)  # First, so that the card glides from where it was let go.
        finally:
            dom.mark_only("data-hovered", None)
            if card := dom.find("[data-dragged]"):
                card.removeAttribute("data-dragged")
                card.style.translate = ""


def _control_at(x: float, y: float) -> str:
    found: Any = js.document.elementFromPoint(x, y)
    control = found.closest("button[id]") if found else None
    return str(control.id) if control else ""
