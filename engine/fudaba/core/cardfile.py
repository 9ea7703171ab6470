"""Card-set files: rows of cells, turned into a game's cards or a list of mistakes."""

from __future__ import annotations

import csv
import pkgutil
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Generic, TypeVar

from fudaba.core.errors import BadCards, BadSetup
from fudaba.core.locales import _

MAX_BYTES = 1_000_000
MAX_ROWS = 1_000
MAX_NAME = 40
NAME_COLUMNS = ("id", "name_ja", "name_en")

_SETS_KEPT = 4
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff]")

Cards = TypeVar("Cards")
Word = TypeVar("Word")
Cells = dict[str, str]
"""One card, by column. An empty cell may be left out."""


class Mistake(str):
    """A message that names a cell. A form, which has no rows or columns, shows only the cause."""

    row: int
    cause: str


def folded(text: str) -> str:
    """Text without the differences that do not matter in a keyword: width, case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


@dataclass(frozen=True, slots=True)
class Row:
    """One card's cells. Reading them notes each mistake and goes on, so that all are reported at once."""

    number: int
    cells: Mapping[str, str]
    problems: list[Mistake]

    def complain(self, column: str, problem: str) -> None:
        mistake = Mistake(_("Row {n}, column {column}: {problem}", n=self.number, column=column, problem=problem))
        mistake.row, mistake.cause = self.number, problem
        self.problems.append(mistake)

    def text(self, column: str) -> str:
        return " ".join(_INVISIBLE.sub("", self.cells.get(column, "")).split())

    def words(self, column: str) -> list[str]:
        return re.findall(r"[^\s,;/、・]+", folded(self.text(column)))

    def look_up(self, column: str, word: str, vocabulary: Mapping[str, Word]) -> Word:
        """The meaning of `word`. For an unknown word, any meaning: the set will be refused."""
        if (word := word.rstrip(".。")) in vocabulary:
            return vocabulary[word]
        choices = ", ".join(known for known in vocabulary if known)
        if word:
            from fudaba.core.spreadsheet import nearest

            problem = _("“{word}” is not one of: {choices}.", word=word[:MAX_NAME], choices=choices)
            meant = nearest(word[:MAX_NAME], vocabulary)
            self.complain(
                column, _("{problem} Did you mean “{meant}”?", problem=problem, meant=meant) if meant else problem
            )
        else:
            self.complain(column, _("this is empty. Write one of: {choices}.", choices=choices))
        return next(iter(vocabulary.values()))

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


@dataclass(frozen=True, kw_only=True)
class CardFormat(Generic[Cards]):
    """How one game's sets are written. In a setup, a set is a built-in id or a list of rows."""

    package: str
    built_in: tuple[str, ...]
    """Each is `ID.csv` in the package, and never changes: records name it instead of carrying it."""
    columns: tuple[str, ...]
    """The game's own, which follow `NAME_COLUMNS`."""
    required: tuple[str, ...]
    """Those of them that a file cannot leave out."""
    parse: Callable[[Sequence[Row]], Cards]
    """Notes mistakes on the rows."""
    flaws: Callable[[Cards], Iterable[str]]
    """Why no match could be played with the set as a whole."""
    cells: Callable[[Cards], Iterable[Cells]]
    """The reverse of `parse`, in the usual spelling."""
    describe: Callable[[Cards], Iterable[str]]
    """A line for each card."""
    _loaded: dict[str, Cards] = field(default_factory=dict, repr=False)
    _recent: list[tuple[object, Cards]] = field(default_factory=list, repr=False)

    @property
    def header(self) -> tuple[str, ...]:
        return (*NAME_COLUMNS, *self.columns)

    def load(self, cards: object) -> Cards:
        if isinstance(cards, list) and all(isinstance(row, dict) for row in cards):
            return self._load_rows(cards)
        if not isinstance(cards, str) or cards not in self.built_in:
            raise BadSetup(
                _("Cards must be what read_cards gives, or one of: {names}.", names=", ".join(self.built_in))
            )
        if cards not in self._loaded:
            lines = (pkgutil.get_data(self.package, f"{cards}.csv") or b"").decode().splitlines()
            self._loaded[cards] = self._checked(enumerate(csv.DictReader(lines), 2), [])
        return self._loaded[cards]

    def _load_rows(self, rows: list[Cells]) -> Cards:
        """Every start and replay of a match asks again, so the last few are kept."""
        for known, cards in self._recent:
            if known == rows:
                return cards
        cards = self._checked(enumerate(rows, 1), [])
        self._recent[:] = [([dict(row) for row in rows], cards), *self._recent[: _SETS_KEPT - 1]]
        return cards

    def read(self, file: bytes | str) -> list[Cells]:
        """The same cards give the same rows, however the file spells them."""
        from fudaba.core.spreadsheet import rows_of, text_of

        problems: list[str] = []
        return self.rows(self._checked(rows_of(text_of(file), self.header, ("id", *self.required), problems), problems))

    def write(self, rows: Iterable[Cells]) -> str:
        from fudaba.core.spreadsheet import written

        return written(self.header, rows)

    def rows(self, cards: Cards) -> list[Cells]:
        return [{name: cell for name, cell in cells.items() if cell} for cells in self.cells(cards)]

    def draft(self, numbered: Iterable[tuple[int, Mapping[str, object]]]) -> tuple[Cards, list[Mistake]]:
        """The cards as far as they make sense, flaws and all, and the mistakes in their cells."""
        problems: list[Mistake] = []
        rows = [
            Row(number, {name: str(cell) for name, cell in cells.items()}, problems)
            for number, cells in islice(numbered, MAX_ROWS + 1)
        ]
        if len(rows) > MAX_ROWS:
            raise BadCards([_("The set has more than the limit of {n:,} cards.", n=MAX_ROWS)])
        _check_names(rows)
        return self.parse(rows), sorted(problems, key=lambda mistake: mistake.row)

    def _checked(self, numbered: Iterable[tuple[int, Mapping[str, object]]], unread: list[str]) -> Cards:
        cards, mistakes = self.draft(numbered)
        if problems := [*unread, *map(str, mistakes), *self.flaws(cards)]:
            raise BadCards(problems)
        return cards


def _check_names(rows: Sequence[Row]) -> None:
    first_use: dict[str, int] = {}
    for row in rows:
        if not re.fullmatch(rf"[\w-]{{1,{MAX_NAME}}}", row.id):
            row.complain("id", _("an id is 1 to {n} letters, digits or hyphens, with no spaces.", n=MAX_NAME))
        elif first_use.setdefault(row.id, row.number) != row.number:
            row.complain("id", _("“{id}” is already used in row {n}.", id=row.id, n=first_use[row.id]))
        if not (row.text("name_ja") or row.text("name_en")):
            row.complain("name_en", _("a card needs a name in at least one language."))
        for column in ("name_ja", "name_en"):
            if len(row.text(column)) > MAX_NAME:
                row.complain(column, _("a name is at most {n} characters long.", n=MAX_NAME))
