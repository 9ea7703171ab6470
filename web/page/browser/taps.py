"""Turns clicks into actions, and drops the second half of a double click."""

from collections.abc import Callable
from math import dist
from typing import Any

from page.browser import dom

DOUBLE_MILLISECONDS = 350
DOUBLE_PIXELS = 24


class Taps:
    def __init__(self, act: Callable[[str, str], None]) -> None:
        self._act = act
        self._time = float("-inf")
        self._place = (0.0, 0.0)

    def on_click(self, event: Any) -> None:
        control = event.target.closest("[data-act], a[href^='#']")
        if not (control and control.hasAttribute("data-repeat")) and self._is_echo(event):
            event.preventDefault()
        elif event.target.id == "sheet":
            self._act("close_sheet", "")  # The backdrop.
        elif control:
            self._time, self._place = event.timeStamp, (event.clientX, event.clientY)
            if control.hasAttribute("data-act") and control.getAttribute("aria-disabled") != "true":
                self._act(control.getAttribute("data-act"), control.getAttribute("data-arg") or "")

    def _is_echo(self, event: Any) -> bool:
        """Whatever now lies under the finger, it is not what the player aimed at."""
        # `detail` counts a mouse's clicks and is 0 for a key, but iOS gives 1 for every tap.
        return bool(
            event.timeStamp - self._time < DOUBLE_MILLISECONDS
            and dist(self._place, (event.clientX, event.clientY)) < DOUBLE_PIXELS
            and (event.detail > 1 or (event.detail == 1 and dom.prefers("(pointer: coarse)")))
        )
