"""The keyboard. A control's `aria-keyshortcuts` is its shortcut, and the arrows go round the table's choices."""

from collections.abc import Callable
from typing import Any

import js
from page.browser import dom
from page.browser.taps import DOUBLE_MILLISECONDS

# Safari reports the Enter that confirms Japanese text only by this key code.
_COMPOSING = 229
_ARROWS = {"ArrowRight": 1, "ArrowDown": 1, "ArrowLeft": -1, "ArrowUp": -1}
_PRESSING = ("Enter", " ")

# These come between one player and the other's hand, or end a match. They may appear under a key that is on its way.
_STOPS = "#screen :is(.curtain, #result)"
STOP_MILLISECONDS = 500

_IN_DIALOG = "dialog[open] :is(a[href], button, input, select, textarea, summary, [tabindex]):not([tabindex='-1'])"


class Keys:
    def __init__(
        self, on_tap: Callable[[str, str], None], on_help: Callable[[], None], shortcuts_on: Callable[[], bool]
    ) -> None:
        self._on_tap, self._on_help, self._shortcuts_on = on_tap, on_help, shortcuts_on
        self._last_key, self._last_time = "", float("-inf")
        self._stop_since: float | None = None

    def drawn(self) -> None:
        """Call after every draw."""
        self._stop_since = (self._stop_since or js.window.performance.now()) if dom.find(_STOPS) else None

    def on_key(self, event: Any) -> None:
        if event.isComposing or event.keyCode == _COMPOSING or event.ctrlKey or event.metaKey or event.altKey:
            return
        key = event.key or ""  # Autofill sends an event without one.
        if key != self._last_key:
            self._last_key = ""
        if key == "Tab":
            _keep_in_dialog(event)
        elif field := event.target.closest("input, textarea, select"):
            if key == "Enter" and (action := field.getAttribute("data-enter")) and self._is_meant(event, field):
                self._on_tap(action, "")
        elif key in _PRESSING:
            control = event.target.closest("button, a, summary")
            if control and not self._is_meant(event, control):
                event.preventDefault()
        elif not dom.find("dialog[open]") and (self._shortcut(event, key.lower()) or self._move_focus(event)):
            event.preventDefault()

    def _is_meant(self, event: Any, control: Any) -> bool:
        """As with a double click, a held or doubled key would act on whatever has taken the first control's place."""
        now = event.timeStamp
        doubled = event.key == self._last_key and now - self._last_time < DOUBLE_MILLISECONDS
        if (event.repeat or doubled) and not control.hasAttribute("data-repeat"):
            return False
        if self._stop_since is not None and now - self._stop_since < STOP_MILLISECONDS and control.closest(_STOPS):
            return False
        self._last_key, self._last_time = event.key, now
        return True

    def _shortcut(self, event: Any, key: str) -> bool:
        if len(key) == 1 and not self._shortcuts_on():
            return False
        if key == "?":
            self._on_help()
            return True
        for control in dom.find_all("#screen [aria-keyshortcuts]"):
            if control.getAttribute("aria-keyshortcuts").lower() == key:
                if self._is_meant(event, control):
                    control.click()
                return True
        return False

    def _move_focus(self, event: Any) -> bool:
        if event.key not in _ARROWS or not (choices := dom.find_all("#screen .table :is([data-choice], [data-focus])")):
            return False
        step = _ARROWS[event.key]
        here = choices.index(event.target) if event.target in choices else min(0, -step)
        choices[(here + step) % len(choices)].focus()
        return True


def _keep_in_dialog(event: Any) -> None:
    """At either end of a dialog, Tab would go on to the browser's own controls."""
    stops = [control for control in dom.find_all(_IN_DIALOG) if control.checkVisibility()]
    if not stops:
        return
    first, last, here = stops[0], stops[-1], event.target
    if event.shiftKey:
        at_end = here == first or here.id == "sheet-title"
    else:  # A group of radio buttons is one stop.
        at_end = here == last or (here.matches("[type=radio]") and here.name == last.getAttribute("name"))
    if at_end:
        event.preventDefault()
        (last if event.shiftKey else first).focus()
