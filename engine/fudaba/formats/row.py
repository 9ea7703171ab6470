"""One card's cells, read as words and numbers; the mistakes in them; and the limits of a set."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from fudaba.core.errors import MAX_PROBLEMS, BadCards
from fudaba.core.locales import _
from fudaba.core.text import folded, harmless

MAX_BYTES = 1_000_000
MAX_ROWS = 1_000
MAX_NAME = 40
MAX_CELL = 2_000
"""The most characters in a cell. One that lists every trait there is takes about 400."""
NAME_COLUMNS = ("id", "name_ja", "name_en")

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff]")
_WESTERN = re.compile("[\xa1-\xff€‚ƒ„†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]")
_LATIN_READ_AS_JAPANESE = re.compile("[a-z][ｦ-ﾟ\ue000-\uf8ff]|[ｦ-ﾟ一-鿿][a-z]|[a-z][一-鿿] ")
_NONE = re.compile(r"[-‐‑‒–—―−─ー×]+|\(?(none|n/a|null|nil|なし|無し|ナシ)\)?")
_NO = ("no", "x", "na", "nan", "false", "/", "無", "ない")
"""These could be a name, so they mean none only where a keyword is due."""

Word = TypeVar("Word")
Cells = dict[str, str]
"""One card, by column. An empty cell may be left out."""


class Mistake(str):
    """A message that names a cell. A form, which has no rows or columns, shows only the cause."""

    row: int
    column: str
    cause: str


def too_many_cards() -> BadCards:
    return BadCards([_("The set is over the limit of {n:,} cards.", n=MAX_ROWS)])


def says_none(cell: str, *, or_no: bool = False) -> bool:
    """Whether a cell holds one of the usual ways to write that there is nothing."""
    word = folded(cell)
    return bool(_NONE.fullmatch(word)) or (or_no and word in _NO)


def _is_garbled(name: str, *, japanese: bool) -> bool:
    """A file with few names may be read in the wrong encoding. No such name should reach a card unnoticed."""
    if name.isascii():
        return False
    if "\ufffd" in name:
        return True
    if not japanese:
        return bool(_LATIN_READ_AS_JAPANESE.search(name))
    western = len(_WESTERN.findall(name))
    is_a_word = name.isalpha() and 2 * western == len(name) and "ƒ" not in name  # Katakana all start with ƒ.
    return western >= max(2, len(name) / 2) and not is_a_word


@lru_cache(maxsize=1024)
def _one_line(cell: str) -> str:
    # Some control characters part words, so they become spaces before the rest are removed.
    spaced = " ".join(_INVISIBLE.sub("", cell).split())
    return " ".join(harmless(spaced).split())


@dataclass(frozen=True, slots=True)
class Row:
    """One card's cells. Reading them notes each mistake and goes on, so that all are reported at once."""

    number: int
    cells: Mapping[str, str]
    problems: list[Mistake]
    """Shared by all the rows of a set."""
    strict: bool = True
    """False for the rows of a match. Its record must always replay, so checks that are added later skip them."""
    hints: bool = True
    """Whether a mistake suggests the word that was meant."""
    mistaken: set[str] = field(default_factory=set)
    """The columns that have been complained of."""

    def complain(self, column: str, problem: str) -> None:
        """Only the first mistake in a cell is noted, however many it has."""
        if column in self.mistaken:
            return
        self.mistaken.add(column)
        mistake = Mistake(_("Row {n}, column {column}: {problem}", n=self.number, column=column, problem=problem))
        mistake.row, mistake.column, mistake.cause = self.number, column, problem
        self.problems.append(mistake)

    def text(self, column: str) -> str:
        """On one line, and safe to show. A cell that is too long is a mistake, and reads as empty."""
        cell = self.cells.get(column, "")
        if len(cell) > MAX_CELL:
            self.complain(column, _("this is longer than the limit of {n:,} characters.", n=MAX_CELL))
            return ""
        return _one_line(cell) if cell else ""

    def as_written(self, column: str) -> str:
        cell = self.cells.get(column, "")
        return cell if len(cell) > MAX_CELL else _one_line(cell)

    def look_up(self, column: str, word: str, vocabulary: Mapping[str, Word]) -> Word:
        """The meaning of `word`. For an unknown word, any meaning: the set will be refused."""
        if (word := word.rstrip(".。")) in vocabulary:
            return vocabulary[word]
        if column not in self.mistaken:
            self.complain(column, self._not_among(word[:MAX_NAME], [known for known in vocabulary if known]))
        return next(iter(vocabulary.values()))

    def _not_among(self, word: str, known: list[str]) -> str:
        from difflib import get_close_matches  # The page starts without it.

        if not word:
            return _("this is empty. Write one of: {choices}.", choices=", ".join(known))
        problem = _("“{word}” is not one of: {choices}.", word=word, choices=", ".join(known))
        # The search is slow, so it is kept for as many mistakes as anyone is shown.
        near = get_close_matches(word, known, 1, 0.5) if self.hints and len(self.problems) < MAX_PROBLEMS else []
        return _("{problem} Did you mean “{meant}”?", problem=problem, meant=near[0]) if near else problem

    def name(self, column: str) -> str:
        name = self.text(column)
        if len(name) > MAX_NAME:
            self.complain(column, _("a name is at most {n} characters long.", n=MAX_NAME))
        elif self.strict and _is_garbled(name, japanese=column.endswith("_ja")):
            self.complain(column, _("“{name}” looks garbled. Type it again, or save the file as UTF-8.", name=name))
        return name

    def whole_number(self, column: str, allowed: range, word: str | None = None) -> int:
        """The cell, or `word` from it, as a number. If that is not allowed, any that is: the set will be refused."""
        word = folded(self.text(column)) if word is None else word
        # As a spreadsheet may format it. Three decimals could be a thousands group, so they are refused.
        digits = re.fullmatch(r"'?\+?(\d{1,9}(?:[.,]\d{1,2})?(?:e\+?\d{1,2})?)", word)
        if digits and (number := float(digits[1].replace(",", "."))) in allowed:
            return int(number)
        low, high = allowed[0], allowed[-1]
        if allowed.step == 1:
            wanted = _("a whole number from {low} to {high}", low=low, high=high)
        else:
            wanted = _("a multiple of {step} from {low} to {high}", step=allowed.step, low=low, high=high)
        if word:
            self.complain(column, _("“{word}” is not {wanted}.", word=word[:MAX_NAME], wanted=wanted))
        else:
            self.complain(column, _("this is empty. Write {wanted}.", wanted=wanted))
        return low

    @property
    def id(self) -> str:
        return folded(self.text("id"))
