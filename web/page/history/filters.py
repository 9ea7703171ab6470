"""Narrowing the list of matches."""

import time
from bisect import bisect_left
from collections.abc import Container
from dataclasses import dataclass
from functools import partial

from page.history.career import OTHER_DECKS
from page.history.entry import Entry
from page.storage.saves import JOURNEY

_LAST_SECOND = 253_402_000_000
"""Near the end of the year 9999. Not every system can tell the month of a later time."""


@dataclass
class Filters:
    """An empty field lets every match through."""

    outcome: str = ""
    opponent: str = ""
    """An entry's, or JOURNEY for all the rivals of runs."""
    deck: str = ""
    month: str = ""

    def applied_to(self, entries: list[Entry], named_decks: Container[str]) -> list[Entry]:
        """The entries are newest first."""
        if self.month:
            entries = entries[months_in(entries).get(self.month, slice(0))]
        if self.outcome:
            entries = [entry for entry in entries if entry.outcome == self.outcome]
        if self.opponent == JOURNEY:
            entries = [entry for entry in entries if entry.kind == JOURNEY]
        elif self.opponent:
            entries = [entry for entry in entries if entry.opponent == self.opponent]
        if self.deck == OTHER_DECKS:
            return [entry for entry in entries if entry.deck and entry.deck not in named_decks]
        return [entry for entry in entries if entry.deck == self.deck] if self.deck else entries


def months_in(entries: list[Entry]) -> dict[str, slice]:
    """Where each local month lies among entries that are newest first. It looks at only a few of them."""
    months, start = {}, 0
    while start < len(entries) and entries[start].game:
        month = _month_of(entries[start])
        end = bisect_left(entries, True, start, key=partial(_is_before, month))
        months[month], start = slice(start, end), end
    return months


def _is_before(month: str, entry: Entry) -> bool:
    return _month_of(entry) < month


def _month_of(entry: Entry) -> str:
    local = time.localtime(min(entry.time // 1000, _LAST_SECOND))
    return f"{local.tm_year}-{local.tm_mon:02}" if entry.game else ""
