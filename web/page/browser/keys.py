"""The keyboard. A control's `aria-keyshortcuts` is its shortcut, and the arrows go round the table's choices."""

from collections.abc import Callable
from typing import Any

from page.browser import dom

# Safari reports the Enter that confirms Japanese text only by this key code.
_COMPOSING = 229
_ARROWS = {"ArrowRight": 1, "ArrowDown": 1, "ArrowLeft": -1, "ArrowUp": -1}


class Keys:
    def __init__(self, act: Callable[[str, str], None], shortcuts_on: Callable[[], bool]) -> None:
        self._act, self._shortcuts_on = act, shortcuts_on

    def on_key(self, event: Any) -> None:
        if event.isComposing or event.keyCode == _COMPOSING or event.ctrlKey or event.metaKey or event.altKey:
            return
        if field := event.target.closest("input, textarea, select"):
            if event.key == "Enter" and (action := field.getAttribute("data-enter")):
                self._act(action, "")
        elif not dom.find("dialog[open]") and (self._shortcut(event) or self._move_focus(event)):
            event.preventDefault()

    def _shortcut(self, event: Any) -> bool:
        key = event.key.lower()
        if len(key) == 1 and not self._shortcuts_on():
            return False
        if key == "?":
            self._act("shortcuts", "")
            return True
        for control in dom.find_all("#screen [aria-keyshortcuts]"):
            if control.getAttribute("aria-keyshortcuts").lower() == key:
                if not event.repeat or control.hasAttribute("data-repeat"):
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
