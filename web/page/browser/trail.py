"""The browser's history of addresses. Back must always lead to another screen.

A form that replaces itself with the screen that it was opened from would leave that address there twice running.
So each entry notes the address before it, where that is certain, and the page steps back off a duplicate.
"""

from typing import Any

import js
from page.browser import dom


def leave_duplicate() -> None:
    """The address stays the same, so nothing is drawn again."""
    history: Any = js.window.history
    if history.state and getattr(history.state, "before", None) == dom.address():
        history.replaceState(None, "")
        history.back()
