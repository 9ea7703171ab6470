"""CSV as spreadsheets save it, and as they will open it. The page starts without this module."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches

from fudaba.core.cardfile import MAX_BYTES, NAME_COLUMNS, folded
from fudaba.core.errors import BadCards
from fudaba.core.locales import _

# Left to itself, the detector takes short Japanese and Western files for rarer code pages.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932", "euc_jis_2004", "cp1252"]
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50
_FORMULA = re.compile("'*[-=+@＝＋－＠]")
_MISSPELT = 0.87
"""How like a missing column an unknown one must be, to be taken for a slip and not for an extra."""


def text_of(file: bytes | str) -> str:
    if len(file) > MAX_BYTES:
        raise BadCards([_("The file is larger than the limit of {n:,} bytes.", n=MAX_BYTES)])
    if isinstance(file, str):
        return file
    if file.startswith(_WORKBOOKS):
        raise BadCards([_("This is a workbook. In your spreadsheet program, save or export it as CSV.")])
    from chardet import detect  # Slow to import, and an export does not need it.

    found = detect(
        file, max_bytes=MAX_BYTES, include_encodings=ENCODINGS, no_match_encoding="cp932", compat_names=False
    )
    if found["encoding"] is None:
        raise BadCards([_("The file is not text. Save it as CSV.")])
    return file.decode(found["encoding"], errors="replace")


def nearest(word: str, known: Iterable[str], likeness: float = 0.5) -> str | None:
    return next(iter(get_close_matches(word, list(known), 1, likeness)), None)


def header_of(text: str, columns: Iterable[str]) -> tuple[str, int, list[str]]:
    """The separator, row number and cells of the early row that names the most columns."""
    wanted = set(columns)
    candidates = [
        (separator, number, [_column(cell) for cell in cells])
        for separator in _SEPARATORS
        for number, cells in zip(range(1, _HEADER_WITHIN + 1), _split(text, separator), strict=False)
    ]
    return max(candidates, key=lambda candidate: len(wanted & set(candidate[2])), default=(",", 0, []))


def rows_of(
    text: str, columns: Sequence[str], required: Sequence[str], problems: list[str]
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each with its number in the spreadsheet. One that cannot be matched to the header goes into `problems`."""
    if not text.lstrip("\ufeff").strip():
        raise BadCards([_("The file is empty.")])
    separator, header_number, header = header_of(text, columns)
    if faults := list(_header_faults(header, header_number, columns, required)):
        raise BadCards(faults)
    for number, cells in enumerate(_split(text, separator), 1):
        row = {name: _unguarded(cell.strip()) for name, cell in zip(header, cells, strict=False) if name in columns}
        if number <= header_number or _holds_no_card(row):
            continue
        if any(cell.strip() for cell in cells[len(header) :]):
            problems.append(
                _(
                    "Row {n} has more cells than the header. Quote any cell with “{separator}” in it.",
                    n=number,
                    separator=separator,
                )
            )
        else:
            yield number, row


def _holds_no_card(row: Mapping[str, str]) -> bool:
    """It is empty, a line of dashes or the like, or the header again."""
    blank = not any(re.search(r"\w", cell) for cell in row.values())
    return blank or all(_column(cell) == name for name, cell in row.items())


def written(columns: Sequence[str], rows: Iterable[Mapping[str, str]]) -> str:
    """To be saved as UTF-8. Without the byte-order mark, Excel would take it for the local code page."""
    file = io.StringIO()
    csv.writer(file).writerows([columns, *([_guarded(row.get(name, "")) for name in columns] for row in rows)])
    return "\ufeff" + file.getvalue()


def _guarded(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _column(cell: str) -> str:
    name = re.sub(r"[\W_]+", "_", folded(cell)).strip("_")
    return "name_en" if name == "name" else re.sub(r"_(?=\d)", "", name)


def _header_faults(header: list[str], number: int, columns: Sequence[str], required: Sequence[str]) -> Iterator[str]:
    absent = [name for name in columns if name not in header]
    missing = [name for name in required if name in absent]
    if all(name in absent for name in NAME_COLUMNS[1:]):
        missing.append(NAME_COLUMNS[-1])
    if missing:
        yield _("The header row lacks these columns: {names}.", names=", ".join(missing))
    if repeated := [name for name in columns if header.count(name) > 1]:
        yield _("The header row repeats these columns: {names}.", names=", ".join(repeated))
    for name in dict.fromkeys(header):
        if name not in columns and (meant := nearest(name, missing, 0.7) or nearest(name, absent, _MISSPELT)):
            yield _("Row {n}: there is no column “{name}”. Did you mean “{meant}”?", n=number, name=name, meant=meant)


def _split(text: str, separator: str) -> Iterator[list[str]]:
    try:
        file = io.StringIO(text.lstrip("\ufeff").rstrip("\x1a"), newline="")
        yield from csv.reader(file, delimiter=separator, skipinitialspace=True)
    except csv.Error as error:
        raise BadCards([_("The file cannot be read as CSV: {cause}.", cause=error)]) from error
