"""The few things that the page does to the document."""

from collections.abc import Callable
from typing import Any, Literal

from pyodide.ffi import JsException, create_proxy, to_js

import glue
import js
from fudaba.core.text import harmless

WIDE = "(min-width: 960px) and (min-height: 501px)"
"""Where a table has a column beside it, as in match.css."""
ANNOUNCEMENT_MILLISECONDS = 10_000


def root_value(name: str) -> str:
    return str(find("html").getAttribute(name) or "")


def set_root_value(name: str, value: str) -> None:
    find("html").setAttribute(name, value)


def by_id(name: str) -> Any:
    return js.document.getElementById(name)


def find(selector: str) -> Any:
    """The first match, or None."""
    return js.document.querySelector(selector) or None


def has(selector: str) -> bool:
    return find(selector) is not None


def text_of(selector: str) -> str:
    return str(found.textContent) if (found := find(selector)) else ""


def set_text(selector: str, text: str) -> None:
    if found := find(selector):
        found.textContent = text


def set_flag(selector: str, name: str, on: bool) -> None:
    if found := find(selector):
        found.toggleAttribute(name, on)


def uses_keyboard() -> bool:
    """Whether the player last pressed a key, and not a pointer. `early.js` keeps track."""
    return has("html[data-keyboard]")


def has_lost_focus() -> bool:
    return bool(js.document.activeElement == js.document.body)


def signal(name: str) -> None:
    """To the page's own JavaScript."""
    js.window.dispatchEvent(js.Event.new(name))


def focus(selector: str) -> None:
    if found := find(selector):
        found.focus()


def empty_field(selector: str) -> None:
    if field := find(selector):
        field.value = ""


def select_text(selector: str) -> str:
    """Select all of a field's text, and give it."""
    field = find(selector)
    field.select()
    return str(field.value)


def find_all(selector: str) -> list[Any]:
    found: Any = js.document.querySelectorAll(selector)
    return list(found)


def listen(target: Any, event: str, handler: Callable[[Any], None]) -> None:
    """For the life of the page. Screens use delegation, so no proxy is made for each redraw."""
    target.addEventListener(event, create_proxy(handler))


def plain(value: object) -> Any:
    """Lists and dicts as JavaScript arrays and objects."""
    return to_js(value)


def prefers(query: str) -> bool:
    return js.window.matchMedia(query).matches


_title = ""
_title_notice: Callable[[], str] = str


def set_title(title: str) -> None:
    global _title
    _title = title
    js.document.title = " · ".join(filter(None, [_title_notice(), title]))


def set_title_notice(notice: Callable[[], str]) -> None:
    """Words that stand before every screen's title, where a background tab shows them."""
    global _title_notice
    _title_notice = notice
    set_title(_title)


def address() -> str:
    return js.window.location.hash.removeprefix("#").strip("/")


def public_link(path: str) -> str | None:
    """None in the one-file edition, which has no address that anyone else could open."""
    site = f"{js.window.location.origin}{js.window.location.pathname}"
    # The query makes LINE open the link in the real browser, which is the one that has the player's matches.
    return f"{site}?openExternalBrowser=1#/{path}" if is_site() else None


def set_address(path: str, *, replace: bool) -> None:
    """Each entry of the browser's history notes the address before it, for `trail.py`."""
    history = js.window.history
    if replace:
        history.replaceState(history.state, "", f"#/{path}")
    else:
        history.pushState(plain({"before": address()}), "", f"#/{path}")


def point_at(selector: str | None) -> None:
    """Draw the eye to one control, or to none."""
    mark_only("data-pointed", find(f"#screen {selector}") if selector else None)


def mark_only(attribute: str, target: Any) -> None:
    for element in find_all(f"[{attribute}]"):
        if element != target:
            element.removeAttribute(attribute)
    if target:
        target.toggleAttribute(attribute, True)


def print_page() -> None:
    js.window.print()  # type: ignore[no-untyped-call]


def scroll_to(selector: str, edge: Literal["start", "center", "nearest"] = "start") -> None:
    if target := find(selector):
        target.scrollIntoView(plain({"block": edge}))


def report(text: str) -> None:
    js.console.error(text)


def asset(name: str) -> str:
    return glue.asset(name)


def add_styles(name: str, styles: Callable[[], str]) -> None:
    """Once, for a feature whose styles the first screen does without."""
    if not has(f"style#{name}"):
        element = js.document.createElement("style")
        element.id, element.textContent = name, styles()
        find("head").append(element)


def add_layer(name: str) -> Any:
    """An element for decoration, outside the screen so that a redraw leaves it alone."""
    layer = js.document.createElement("div")
    layer.className = name
    layer.setAttribute("aria-hidden", "true")
    find("body").append(layer)
    return layer


def lay_out_unseen(html: str) -> None:
    """It is gone again before anything can be painted, focused or read out."""
    layer = add_layer("unseen-layout")
    layer.style.cssText = "position: fixed; inset: 0"
    layer.innerHTML = str(harmless(html))
    layer.getBoundingClientRect()
    layer.remove()


def is_site() -> bool:
    return glue.is_site


library_is_complete = False


async def complete_library() -> bool:
    """A first visit starts with only what a match needs. This fetches the rest."""
    global library_is_complete
    try:
        await glue.complete()
    except JsException:
        return False
    library_is_complete = True
    return True


def local_time(milliseconds: int, language: str) -> str:
    """Short enough for a row of a list: the time of day for this year's dates, and else the year."""
    date: Any = js.Date  # type: ignore[attr-defined]
    then = date.new(milliseconds)
    this_year = then.getFullYear() == date.new().getFullYear()
    parts = {"hour": "numeric", "minute": "2-digit"} if this_year else {"year": "numeric"}
    return str(then.toLocaleString(language, plain({"month": "short", "day": "numeric", **parts})))


def local_date(milliseconds: int, language: str) -> str:
    date: Any = js.Date  # type: ignore[attr-defined]
    return str(date.new(milliseconds).toLocaleDateString(language, plain({"dateStyle": "medium"})))


def announce(text: str) -> None:
    """For screen readers. A new node each time, so that the same sentence twice is read twice.

    It is taken away once it has been read out, or someone who reads through the page would find it as if it were news.
    """
    line: Any = js.document.createElement("p")
    line.textContent = text
    by_id("announcer").replaceChildren(line)
    js.window.setTimeout(line.remove.bind(line), ANNOUNCEMENT_MILLISECONDS)


class Region:
    """An element whose contents are patched to match new HTML, keeping nodes, focus and running animations."""

    def __init__(self, name: str) -> None:
        self._element = by_id(name)
        self._html: str | None = None

    def show(self, html: str) -> None:
        if html == self._html:
            return
        self._html = html
        html = harmless(html)  # Here, so that no screen has to think of it.
        if not self._element.hasChildNodes():  # Nothing to keep, and much quicker.
            self._element.innerHTML = str(html)
            return
        focused: Any = js.document.activeElement
        had_focus = self._element.contains(focused)
        glue.morph(self._element, str(html))
        if had_focus and not self._holds_focus():
            self.focus(f"[id='{focused.id}']", "[data-focus]", "h1, h2")

    def _holds_focus(self) -> bool:
        """A control that has been hidden keeps the focus until the next frame, and then drops it."""
        focused: Any = js.document.activeElement
        return bool(self._element.contains(focused) and (not uses_keyboard() or focused.checkVisibility()))

    def clear(self) -> None:
        self._html = ""
        self._element.scrollTop = 0
        self._element.replaceChildren()

    def on_button(self, handler: Callable[[], None]) -> None:
        """For a region that outlasts the screens, and so cannot use their actions."""
        listen(self._element, "click", lambda event: handler() if event.target.closest("button") else None)

    def focus(self, *selectors: str) -> None:
        """The first that takes it. The page scrolls to it only for someone who needs to see where it is."""
        for selector in selectors:
            if found := self._element.querySelector(selector):
                found.focus(plain({"preventScroll": not uses_keyboard()}))
                if found == js.document.activeElement:
                    return


class Dialog(Region):
    def open(self, html: str) -> None:
        self.show(html)
        if not self._element.open:
            self._element.showModal()
        elif not self._holds_focus():
            self.focus("h2")

    def close(self) -> None:
        if self._element.hasChildNodes():
            self._element.close()
            self.clear()

    def on_closed(self, handler: Callable[[], None]) -> None:
        """The event comes late, so the dialog may have been opened again by then."""
        listen(self._element, "close", lambda event: None if self._element.open else handler())
