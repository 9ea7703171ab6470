"""Card-set files: a CSV as a spreadsheet saves it, turned into a game's cards or a list of mistakes."""

from __future__ import annotations

import csv
import io
import pkgutil
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from fudaba.core.errors import BadCards, BadSetup
from fudaba.core.locales import _

MAX_BYTES = 1_000_000
MAX_ROWS = 1_000
MAX_NAME = 40
NAME_COLUMNS = ("id", "name_ja", "name_en")

# Left to itself, the detector takes short Japanese and Western files for rarer code pages.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp932", "euc_jp", "cp1252"]
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50

Cards = TypeVar("Cards")
Word = TypeVar("Word")


def text_of(file: bytes | str) -> str:
    if len(file) > MAX_BYTES:
        raise BadCards([_("The file is larger than the limit of {n:,} bytes.", n=MAX_BYTES)])
    if isinstance(file, str):
        return file
    from charset_normalizer import from_bytes  # The page starts without it.

    if (decoded := from_bytes(file, cp_isolation=_ENCODINGS).best()) is None:
        raise BadCards([_("The file is not text. Save it as CSV.")])
    return str(decoded)


def folded(text: str) -> str:
    """Text without the differences that do not matter in a keyword: width, case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


@dataclass(frozen=True, slots=True)
class Row:
    """One card's cells. Reading them notes each mistake and goes on, so that all are reported at once."""

    number: int
    cells: Mapping[str, str]
    problems: list[str]

    def complain(self, column: str, problem: str) -> None:
        self.problems.append(_("Row {n}, column {column}: {problem}", n=self.number, column=column, problem=problem))

    def text(self, column: str) -> str:
        return " ".join(self.cells.get(column, "").split())

    def words(self, column: str) -> list[str]:
        return re.findall(r"[^\s,;/、・]+", folded(self.text(column)))

    def look_up(self, column: str, word: str, vocabulary: Mapping[str, Word]) -> Word:
        """The meaning of `word`. For an unknown word, any meaning: the set will be refused."""
        if word in vocabulary:
            return vocabulary[word]
        choices = ", ".join(known for known in vocabulary if known)
        if word:
            self.complain(column, _("“{word}” is not one of: {choices}.", word=word[:MAX_NAME], choices=choices))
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
    optional: tuple[str, ...] = ()
    """Those of them that a file may leave out."""
    parse: Callable[[Sequence[Row]], Cards]
    """Notes mistakes on the rows, or raises `BadCards` for those of the set as a whole."""
    describe: Callable[[Cards], Iterable[str]]
    """A line for each card."""
    _loaded: dict[str, Cards] = field(default_factory=dict, repr=False)

    def load(self, cards: object) -> Cards:
        if isinstance(cards, list) and all(isinstance(row, dict) for row in cards):
            return self._checked(enumerate(cards, 1))
        if not isinstance(cards, str) or cards not in self.built_in:
            raise BadSetup(
                _("Cards must be what read_cards gives, or one of: {names}.", names=", ".join(self.built_in))
            )
        if cards not in self._loaded:
            text = (pkgutil.get_data(self.package, f"{cards}.csv") or b"").decode()
            self._loaded[cards] = self._checked(self._rows(text))
        return self._loaded[cards]

    def read(self, text: str) -> list[dict[str, str]]:
        rows = list(self._rows(text))
        self._checked(rows)
        return [cells for _number, cells in rows]

    def columns_found(self, text: str) -> int:
        """How well a file fits this game."""
        return len(set(self._header(text)[2]) & set(self.columns))

    def _header(self, text: str) -> tuple[str, int, list[str]]:
        """The separator, row number and cells of the early row that names the most columns."""
        wanted = {*NAME_COLUMNS, *self.columns}
        candidates = [
            (separator, number, [re.sub("[ -]", "_", folded(cell)) for cell in cells])
            for separator in _SEPARATORS
            for number, cells in zip(range(1, _HEADER_WITHIN + 1), _split(text, separator), strict=False)
        ]
        return max(candidates, key=lambda candidate: len(wanted & set(candidate[2])), default=(",", 0, []))

    def _rows(self, text: str) -> Iterator[tuple[int, dict[str, str]]]:
        if not text.strip():
            raise BadCards([_("The file is empty.")])
        separator, header_number, header = self._header(text)
        wanted = (*NAME_COLUMNS, *self.columns)
        if missing := [name for name in wanted if name not in header and name not in self.optional]:
            raise BadCards([_("The header row lacks these columns: {names}.", names=", ".join(missing))])
        if repeated := [name for name in wanted if header.count(name) > 1]:
            raise BadCards([_("The header row repeats these columns: {names}.", names=", ".join(repeated))])
        for number, cells in enumerate(_split(text, separator), 1):
            row = {name: cell.strip() for name, cell in zip(header, cells, strict=False) if name in wanted}
            if number > header_number and any(row.values()):
                if any(cell.strip() for cell in cells[len(header) :]):
                    problem = _(
                        "Row {n} has more cells than the header. Quote any cell with “{separator}” in it.",
                        n=number,
                        separator=separator,
                    )
                    raise BadCards([problem])
                yield number, row

    def _checked(self, numbered: Iterable[tuple[int, Mapping[str, object]]]) -> Cards:
        problems: list[str] = []
        rows = [Row(number, {name: str(cell) for name, cell in cells.items()}, problems) for number, cells in numbered]
        if len(rows) > MAX_ROWS:
            raise BadCards([_("The set has more than the limit of {n:,} cards.", n=MAX_ROWS)])
        _check_names(rows)
        try:
            cards = self.parse(rows)
        except BadCards as error:
            raise BadCards([*problems, *error.problems]) from None
        if problems:
            raise BadCards(problems)
        return cards


def _split(text: str, separator: str) -> Iterator[list[str]]:
    try:
        yield from csv.reader(
            io.StringIO(text.lstrip("\ufeff"), newline=""), delimiter=separator, skipinitialspace=True
        )
    except csv.Error as error:
        raise BadCards([_("The file cannot be read as CSV: {cause}.", cause=error)]) from error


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
