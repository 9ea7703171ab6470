"""Finding a card among hundreds: a page at a time, or by words."""

from collections.abc import Sequence
from typing import TypeVar

from fudaba.core.markup import Child, tag
from fudaba.core.text import folded
from page.browser import dom
from page.locales import _
from page.ui.actions import tap
from page.ui.widgets import icon_button

PAGE_SIZE = 36

Item = TypeVar("Item")

_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def searchable(text: str) -> str:
    return folded(text).translate(_KATAKANA_TO_HIRAGANA)


class Pager:
    def __init__(self, first_wanted: int = 0, *, size: int = PAGE_SIZE, top: str = ".gallery, .by-card") -> None:
        """`top` selects what a turn of the page scrolls to."""
        self._size, self._top = size, top
        self.number, self._count = first_wanted // self._size, 0

    def page_of(self, items: Sequence[Item]) -> Sequence[Item]:
        self._count = len(items)
        self.number = max(0, min(self.number, (len(items) - 1) // self._size))
        return items[self.number * self._size : (self.number + 1) * self._size]

    def render(self) -> Child:
        first, last = self.number * self._size + 1, min(self._count, (self.number + 1) * self._size)
        return self._count > self._size and tag(
            ".pager",
            icon_button("chevron-left", tap(self.on_turn, -1), _("Previous page"), enabled=first > 1, id="page-before"),
            tag("span", _("{first}–{last} of {n}", first=first, last=last, n=self._count), role="status"),
            icon_button(
                "chevron-right", tap(self.on_turn, 1), _("Next page"), enabled=last < self._count, id="page-after"
            ),
        )

    def on_turn(self, step: int) -> None:
        self.number += step
        dom.scroll_to(self._top)
