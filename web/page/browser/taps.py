"""Passes on clicks, links and changes to fields, and drops the second half of a double click."""

from collections.abc import Callable
from math import dist
from typing import Any

from page.browser import dom
from page.browser.files import ChosenFile

DOUBLE_MILLISECONDS = 350
DOUBLE_PIXELS = 24


class Taps:
    def __init__(
        self,
        on_tap: Callable[[str, str], None],
        on_field: Callable[[str, str | ChosenFile], None],
        on_link: Callable[[str], None],
        on_backdrop: Callable[[], None],
    ) -> None:
        self._on_tap, self._on_field, self._on_link, self._on_backdrop = on_tap, on_field, on_link, on_backdrop
        self._time = float("-inf")
        self._place = (0.0, 0.0)

    def on_click(self, event: Any) -> None:
        control = event.target.closest("[data-act], a[href^='#']")
        if not (control and control.hasAttribute("data-repeat")) and self._is_echo(event):
            event.preventDefault()
        elif event.target.id == "sheet":
            self._on_backdrop()
        elif control:
            self._time, self._place = event.timeStamp, (event.clientX, event.clientY)
            if control.hasAttribute("data-act") and control.getAttribute("aria-disabled") != "true":
                self._on_tap(control.getAttribute("data-act"), control.getAttribute("data-arg") or "")
            elif control.hasAttribute("href"):
                self._follow(control.getAttribute("href").strip("#/"), event)

    def _follow(self, address: str, event: Any) -> None:
        """The browser would paint a frame of the old screen first. With a key held, it may open a new tab."""
        if address != dom.address() and not (event.ctrlKey or event.metaKey or event.shiftKey or event.altKey):
            event.preventDefault()
            self._on_link(address)

    def on_input(self, event: Any) -> None:
        field = event.target
        if (name := field.getAttribute("data-input")) and (field.type != "file" or field.files.length):
            self._on_field(name, ChosenFile(field) if field.type == "file" else field.value)

    def _is_echo(self, event: Any) -> bool:
        """Whatever now lies under the finger, it is not what the player aimed at."""
        # `detail` counts a mouse's clicks and is 0 for a key, but iOS gives 1 for every tap.
        return bool(
            event.timeStamp - self._time < DOUBLE_MILLISECONDS
            and dist(self._place, (event.clientX, event.clientY)) < DOUBLE_PIXELS
            and (event.detail > 1 or (event.detail == 1 and dom.prefers("(pointer: coarse)")))
        )
