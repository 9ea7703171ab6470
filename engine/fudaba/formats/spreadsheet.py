"""CSV as spreadsheets save it, and as they will open it. The page starts without this module."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from fudaba.core.errors import BadCards
from fudaba.core.locales import _
from fudaba.core.text import folded
from fudaba.formats.header import COUNT, Headings
from fudaba.formats.row import MAX_BYTES, MAX_ROWS, NAME_COLUMNS, Cells, says_none, too_many_cards

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932", "euc_jis_2004", "cp1252"]
"""Left to itself, the detector takes short Japanese and Western files for rarer code pages."""
# A few Japanese names among English keywords look Western, so the detector is not shown cells of plain ASCII.
_PLAIN_CELLS = re.compile(rb"(?:\A|[,;\t\r\n])[\t\r\n -~]*([,;\t\r\n])")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50
_FORMULA = re.compile("'*[-=+@＝＋－＠]")
_TOTALS = (["total"], ["合計"])
"""All the words of a row that only adds up the others."""
_NAME_ENDINGS = ("_ja", "_en")


class Header(NamedTuple):
    separator: str
    number: int
    cells: list[str]


class Sheet(NamedTuple):
    rows: Iterator[tuple[int, Cells]]
    """Each with its number in the spreadsheet."""
    unused_headings: list[str]


def text_of(file: bytes | str) -> str:
    if len(file) > MAX_BYTES:
        raise BadCards([_("The file is larger than the limit of {n:,} bytes.", n=MAX_BYTES)])
    if isinstance(file, str):
        return file
    if file.startswith(_WORKBOOKS):
        raise BadCards([_("This is a workbook. In your spreadsheet program, save or export it as CSV.")])
    from chardet import detect  # Slow to import, and an export does not need it.

    names = file if b"\0" in file else _PLAIN_CELLS.sub(rb"\1", file)  # UTF-16 and UTF-32 must stay aligned.
    found = detect(
        names, max_bytes=MAX_BYTES, include_encodings=ENCODINGS, no_match_encoding="cp932", compat_names=False
    )
    if found["encoding"] is None:
        raise BadCards([_("The file is not text. Save it as CSV.")])
    return file.decode(found["encoding"], errors="replace")


def header_of(text: str, headings: Headings) -> Header:
    """Of the first rows, the one that names the most columns."""
    candidates = []
    for separator in _SEPARATORS:
        with suppress(csv.Error):  # If this is the file's separator, reading its rows reports the error.
            for number, cells in enumerate(islice(_reader(_lines(text), separator), _HEADER_WITHIN), 1):
                candidates.append(Header(separator, number, cells))
    return max(candidates, key=lambda header: len(headings.named_in(header.cells)), default=Header(",", 0, []))


def sheet_of(text: str, headings: Headings, required: Sequence[str], problems: list[str]) -> Sheet:
    """A row that cannot be matched to the header goes into `problems`."""
    if not text.lstrip("\ufeff").strip():
        raise BadCards([_("The file is empty.")])
    header = header_of(text, headings)
    cards = _cards_below(text, header, headings)
    below = [cells for _number, cells in cards]
    if faults := headings.faults(header.cells, header.number, below, required):
        raise BadCards(faults)
    if len(cards) > MAX_ROWS:
        raise too_many_cards()
    return Sheet(_matched(cards, header, headings, problems), headings.unused(header.cells, below))


def _matched(
    cards: Iterable[tuple[int, list[str]]], header: Header, headings: Headings, problems: list[str]
) -> Iterator[tuple[int, Cells]]:
    columns = _columns(header, headings)
    for number, cells in cards:
        if any(cell.strip() for cell in cells[len(columns) :]):
            problems.append(
                _(
                    "Row {n} has more cells than the header. Quote any cell with “{separator}” in it.",
                    n=number,
                    separator=header.separator,
                )
            )
        else:
            yield number, _as_meant(_by_column(columns, cells))


def _cards_below(text: str, header: Header, headings: Headings) -> list[tuple[int, list[str]]]:
    """Their numbers and cells, up to one past the limit."""
    columns = _columns(header, headings)
    below = (row for row in _numbered(text, header) if row[0] > header.number)
    return list(islice((row for row in below if _holds_a_card(_by_column(columns, row[1]), headings)), MAX_ROWS + 1))


def _columns(header: Header, headings: Headings) -> list[str | None]:
    return [headings.column(heading) if heading else None for heading in header.cells]


def _by_column(columns: Sequence[str | None], cells: Sequence[str]) -> Cells:
    return {name: cell.strip() for name, cell in zip(columns, cells, strict=False) if name}


def _holds_a_card(row: Cells, headings: Headings) -> bool:
    """Other rows are empty, a line of dashes or the like, a row of totals, or the header again."""
    words = [folded(cell) for name, cell in row.items() if name != COUNT and re.search(r"\w", cell)]
    is_totals = [word for word in words if not re.fullmatch(r"[\d.,]+", word)] in _TOTALS
    return bool(words) and not is_totals and not all(headings.column(cell) == name for name, cell in row.items())


def _as_meant(row: Cells) -> Cells:
    """A name such as “-” means that there is none, unless that would leave the card with no name at all."""
    blanks = {name for name, cell in row.items() if name.endswith(_NAME_ENDINGS) and says_none(cell)}
    if not any(row.get(name) for name in NAME_COLUMNS[1:] if name not in blanks):
        blanks -= {name for name in NAME_COLUMNS if re.search(r"\w", row.get(name, ""))}
    return {name: _unguarded(name, cell) for name, cell in row.items() if name not in blanks}


def written(columns: Sequence[str], rows: Iterable[Mapping[str, str]]) -> str:
    """To be saved as UTF-8. Without the byte-order mark, Excel would take it for the local code page."""
    file = io.StringIO()
    csv.writer(file).writerows([columns, *([_guarded(name, row.get(name, "")) for name in columns] for row in rows)])
    return "\ufeff" + file.getvalue()


def _needs_guard(column: str, cell: str) -> bool:
    """An apostrophe keeps a spreadsheet from running a cell as a formula, and us from dropping a name like “None”."""
    return bool(_FORMULA.match(cell)) or (column.endswith(_NAME_ENDINGS) and says_none(cell.lstrip("'")))


def _guarded(column: str, cell: str) -> str:
    return f"'{cell}" if _needs_guard(column, cell) else cell


def _unguarded(column: str, cell: str) -> str:
    return cell.removeprefix("'") if _needs_guard(column, cell) else cell


def _lines(text: str) -> Iterable[str]:
    # The added line end makes sure that a quote which is never closed shows as a cell with a line end in it.
    return io.StringIO(text.lstrip("\ufeff").rstrip("\x1a") + "\n", newline="")


def _reader(lines: Iterable[str], separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _numbered(text: str, header: Header) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty, with their numbers."""
    lines_of_row: list[str] = []

    def noted() -> Iterator[str]:
        for line in _lines(text):
            lines_of_row.append(line)
            yield line

    number = 0
    try:
        for number, cells in enumerate(_reader(noted(), header.separator), 1):
            if any(cells):
                if _has_open_quote(cells, lines_of_row, header):
                    raise _open_quote(number)
                yield number, cells
            lines_of_row.clear()
    except csv.Error as error:
        if len(lines_of_row) > 1:
            raise _open_quote(number + 1) from error
        raise BadCards([_("Row {n} cannot be read as CSV: {cause}.", n=number + 1, cause=error)]) from error


def _has_open_quote(cells: list[str], lines: list[str], header: Header) -> bool:
    """A quoted cell may span lines. But one that never closes properly, or that holds whole rows, is an accident."""
    spanning = [cell for cell in cells if "\n" in cell or "\r" in cell]
    if not spanning:
        return False
    try:
        list(_reader(lines, header.separator, strict=True))
    except csv.Error:
        return True
    later_lines = (line for cell in spanning for line in cell.splitlines()[1:])
    separators_in_a_row = len(header.cells) - 1
    return separators_in_a_row > 0 and any(line.count(header.separator) == separators_in_a_row for line in later_lines)


def _open_quote(number: int) -> BadCards:
    return BadCards([_("Row {n} opens a quotation mark and does not close it. Close it or remove it.", n=number)])
