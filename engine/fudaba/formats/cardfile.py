"""Card-set files: rows of cells, turned into a game's cards or a list of mistakes."""

from __future__ import annotations

import csv
import pkgutil
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from fudaba.core.errors import BadCards, BadSetup
from fudaba.core.frozen import FrozenDict
from fudaba.core.locales import _
from fudaba.core.text import harmless
from fudaba.formats.row import (
    MAX_BYTES,
    MAX_CELL,
    MAX_NAME,
    MAX_ROWS,
    NAME_COLUMNS,
    Cells,
    Mistake,
    Row,
    too_many_cards,
)

if TYPE_CHECKING:
    from fudaba.formats.header import Headings

__all__ = ["MAX_BYTES", "MAX_NAME", "MAX_ROWS", "NAME_COLUMNS", "CardFormat", "Cells", "Mistake", "Reading", "Row"]

_SETS_KEPT = 4
_MOST_NAMED = 10

Cards = TypeVar("Cards")
NumberedRows = Iterable[tuple[int, Mapping[str, object]]]


class Reading(NamedTuple):
    """What a file holds."""

    rows: list[Cells]
    mistakes: list[Mistake]
    remark: str
    """Names the columns that were passed over, since one may be meant for the game. Empty if none were."""


def first_edition(name: str) -> str:
    return name.partition("-")[0]


@dataclass(frozen=True, kw_only=True)
class CardFormat(Generic[Cards]):
    """How one game's sets are written. In a setup, a set is a built-in id or a list of rows."""

    package: str
    built_in: tuple[str, ...]
    """Each is `ID.csv` in the package, and never changes: records name it instead of carrying it.

    The first is the default. A retuned edition of `ID`, with the same cards in the same order, is `ID-2`, and so on.
    It is listed before the older ones.
    """
    extends: Mapping[str, str] = field(default_factory=dict)
    """A built-in set that is a key here begins with the cards of another. Its own file has only those that it adds."""
    titles: Callable[[], dict[str, str]]
    """What players call each built-in set, by its first edition's id, in the current language."""
    columns: tuple[str, ...]
    """The game's own columns, which follow `NAME_COLUMNS`."""
    required: tuple[str, ...]
    """The columns that a file cannot leave out."""
    headings: Callable[[], Headings]
    """Called only when a file is read, so that the page can start without them."""
    most_copies: int
    """How many copies of one card a deck may hold."""
    parse: Callable[[Sequence[Row]], Cards]
    """Makes the cards, and notes each mistake on its row."""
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

    def newest(self, name: str) -> str:
        """The latest edition of a built-in set."""
        return next(each for each in self.built_in if first_edition(each) == first_edition(name))

    def load(self, cards: object) -> Cards:
        if isinstance(cards, list) and all(isinstance(row, dict) for row in cards):
            return self._load_rows(cards)
        if not isinstance(cards, str) or cards not in self.built_in:
            raise BadSetup(
                _("The cards must come from read_cards, or be one of: {names}.", names=", ".join(self.built_in))
            )
        if cards not in self._loaded:
            self._loaded[cards] = self._checked(enumerate(self.built_in_rows(cards), 2), [], strict=False)
        return self._loaded[cards]

    def built_in_rows(self, name: str) -> list[Cells]:
        lines = (pkgutil.get_data(self.package, f"{name}.csv") or b"").decode().splitlines()
        inherited = self.built_in_rows(self.extends[name]) if name in self.extends else []
        return [*inherited, *csv.DictReader(lines)]

    def _load_rows(self, rows: list[Cells]) -> Cards:
        """Every start and replay of a match asks again, so the last few are kept."""
        for known, cards in self._recent:
            if known == rows:
                return cards
        cards = self._checked(enumerate(rows, 1), [], strict=False)
        self._recent[:] = [([FrozenDict(row) for row in rows], cards), *self._recent[: _SETS_KEPT - 1]]
        return cards

    def read(self, file: bytes | str) -> list[Cells]:
        """The same cards give the same rows, however the file spells them."""
        return self.read_finished(file).rows

    def read_finished(self, file: bytes | str) -> Reading:
        """Like `read`, with the remark on the file's columns."""
        unread: list[str] = []
        numbered, remark = self._rows_in(file, unread)
        return Reading(self.rows(self._checked(numbered, unread, strict=True)), [], remark)

    def read_unfinished(self, file: bytes | str) -> Reading:
        """Lets pass what a card editor can mend. The rows are as `tidied` gives them."""
        unread: list[str] = []
        numbered, remark = self._rows_in(file, unread)
        _cards, rows, mistakes = self.tidied(numbered)
        too_long = any(len(cell) > MAX_CELL for row in rows for cell in row.values())
        if unread or too_long or any(mistake.column == "id" for mistake in mistakes):
            raise BadCards([*unread, *mistakes])
        return Reading(rows, mistakes, remark)

    def _rows_in(self, file: bytes | str, unread: list[str]) -> tuple[NumberedRows, str]:
        from fudaba.formats.copies import with_copies
        from fudaba.formats.spreadsheet import sheet_of, text_of

        sheet = sheet_of(text_of(file), self.headings(), ("id", *self.required), unread)
        return with_copies(sheet.rows, self.most_copies, unread), _remark_on(sheet.unused_headings)

    def write(self, rows: Iterable[Cells]) -> str:
        from fudaba.formats.spreadsheet import written

        return written(self.header, rows)

    def rows(self, cards: Cards) -> list[Cells]:
        return [{name: cell for name, cell in cells.items() if cell} for cells in self.cells(cards)]

    def draft(self, numbered: NumberedRows) -> tuple[Cards, list[Mistake]]:
        """The cards as far as they make sense, flaws and all, and the mistakes in their cells."""
        cards, _rows, mistakes = self._parsed(numbered, strict=True)
        return cards, mistakes

    def tidied(self, numbered: NumberedRows) -> tuple[Cards, list[Cells], list[Mistake]]:
        """`draft`, and rows to keep: sound cells in the usual spelling, and mistaken ones as they were written."""
        cards, rows, mistakes = self._parsed(numbered, strict=True)
        return cards, [_kept(row, usual) for row, usual in zip(rows, self.cells(cards), strict=True)], mistakes

    def _parsed(self, numbered: NumberedRows, *, strict: bool) -> tuple[Cards, list[Row], list[Mistake]]:
        problems: list[Mistake] = []
        columns = set(self.header)
        rows = [
            Row(number, {name: str(cell) for name, cell in cells.items() if name in columns}, problems, strict)
            for number, cells in islice(numbered, MAX_ROWS + 1)
        ]
        if len(rows) > MAX_ROWS:
            raise too_many_cards()
        _check_names(rows)
        cards = self.parse(rows)
        # The copies of a card share its row, and so its mistakes.
        return cards, rows, sorted(dict.fromkeys(problems), key=lambda mistake: mistake.row)

    def _checked(self, numbered: NumberedRows, unread: list[str], *, strict: bool) -> Cards:
        cards, _rows, mistakes = self._parsed(numbered, strict=strict)
        if problems := [*unread, *map(str, mistakes), *self.flaws(cards)]:
            raise BadCards(problems)
        return cards


def _remark_on(unused: Sequence[str]) -> str:
    if not unused:
        return ""
    names = ", ".join(harmless(heading) for heading in unused[:_MOST_NAMED])
    return _(
        "These columns are not read: {names}. Rename any that the game needs, or put “notes” in the heading.",
        names=names + (", …" if len(unused) > _MOST_NAMED else ""),
    )


def _kept(row: Row, usual: Cells) -> Cells:
    """Columns that share a prefix, such as a skill's, form a group. One with a mistake must not end up empty."""
    cells = usual | {column: row.as_written(column) for column in row.mistaken}
    for prefix in sorted({column.partition("_")[0] + "_" for column in row.mistaken}):
        if not any(cell for column, cell in cells.items() if column.startswith(prefix)):
            cells |= {column: row.as_written(column) for column in row.cells if column.startswith(prefix)}
    return {column: cell for column, cell in cells.items() if cell}


def _check_names(rows: Sequence[Row]) -> None:
    first_use: dict[str, int] = {}
    for row in rows:
        if not re.fullmatch(rf"[\w-]{{1,{MAX_NAME}}}", row.id):
            row.complain("id", _("an id is 1 to {n} letters, digits or hyphens, with no spaces.", n=MAX_NAME))
        elif first_use.setdefault(row.id, row.number) != row.number:
            row.complain("id", _("“{id}” is already used in row {n}.", id=row.id, n=first_use[row.id]))
        # An old record may name a card only with characters that are now removed. It must still replay.
        if not any(row.text(column) if row.strict else row.cells.get(column) for column in ("name_ja", "name_en")):
            row.complain("name_en", _("a card needs a name in at least one language."))
        for column in ("name_ja", "name_en"):
            row.name(column)
