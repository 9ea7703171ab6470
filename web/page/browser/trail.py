"""The browser's history of addresses. Back must always lead to another screen.

A form that replaces itself with the screen that it was opened from would leave that address there twice running.
So each entry notes the address before it, where that is certain, and the page steps back off a duplicate.
"""

from typing import Any

import js
from page.browser import dom

_link_followed: tuple[str, str] | None = None
"""From which address, and to which."""


def on_link(link: Any) -> None:
    global _link_followed
    _link_followed = dom.address(), link.getAttribute("href").strip("#/")


def on_address_changed() -> None:
    global _link_followed
    (origin, target), _link_followed = _link_followed or ("", ""), None
    if origin != target and target == dom.address():
        js.window.history.replaceState(dom.plain({"before": origin}), "")


def leave_duplicate() -> None:
    """The address stays the same, so nothing is drawn again."""
    history: Any = js.window.history
    if history.state and getattr(history.state, "before", None) == dom.address():
        history.replaceState(None, "")
        history.back()
