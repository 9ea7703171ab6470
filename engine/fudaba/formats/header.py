"""The header row of a card-set file: which column each heading means, and what would be lost by ignoring the others."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise, product

from fudaba.core.locales import _
from fudaba.core.text import folded
from fudaba.formats.row import MAX_NAME, says_none

COUNT = "count"
"""The column of a file that gives the copies of each card. A set's rows do not have it."""
MAX_COLUMNS = 200

_JAPANESE = ("ja", "jp", "jpn", "jap", "japanese", "日本語", "和")
_ENGLISH = ("en", "eng", "english", "英語", "英")
_NOTES = re.compile(r"note|memo|comment|remark|descri|flavou?r|備考|メモ|コメント|説明|注|フレーバー|^set$")
# How alike a heading and a column's name must be, for the heading to be taken for a misspelling of it.
_LIKE_A_MISSING_COLUMN = 0.7
_LIKE_AN_ABSENT_COLUMN = 0.75
_LIKE_ANY_COLUMN = 0.85
_CELLS_SAMPLED = 30
_SHARE_THAT_FITS = 0.75


def joined(*parts: Iterable[str]) -> list[str]:
    """Each heading that is made of one choice from every part, in order."""
    return ["".join(choice) for choice in product(*parts)]


def in_both_languages(prefix: str, english: Sequence[str], japanese: Sequence[str]) -> dict[str, list[str]]:
    """Headings for a pair such as `name_ja` and `name_en`. One that names no language means its own."""
    words = (*english, *japanese)
    return {
        f"{prefix}_{code}": [*bare, *joined(words, languages), *joined(languages, words)]
        for code, bare, languages in (("ja", japanese, _JAPANESE), ("en", english, _ENGLISH))
    }


_OF_EVERY_GAME = {
    "id": ["card id", "カードID", "識別子"],
    **in_both_languages("name", ("name", "card name"), ("名前", "名", "名称", "カード名", "技名", "キャラ名")),
    COUNT: [
        *("copies", "copy", "qty", "quantity", "card count", "number of copies", "how many"),
        *joined(("", "投入", "デッキ"), ["枚数"]),
        *("枚", "個数", "数量", "部数", "数"),
    ],
}


def _key(heading: str) -> str:
    return _letters_and_digits(heading[: 2 * MAX_NAME])


@lru_cache(maxsize=4096)
def _letters_and_digits(heading: str) -> str:
    return re.sub(r"[\W_]+", "", re.sub("[★☆]", "星", folded(heading)))


class Headings:
    """All that one game's columns may be called."""

    def __init__(
        self,
        others: Mapping[str, Iterable[str]],
        *,
        column_for: Callable[[str], str | None],
        reserved: str | None = None,
    ) -> None:
        """`others` has each of the game's columns, with its other headings.

        `column_for` tells which column a cell's words belong in, if any.
        A heading that starts with the pattern `reserved` is meant for the game, even if it names no column.
        """
        known = {**_OF_EVERY_GAME, **others}
        self.columns = tuple(known)
        self._by_key = {_key(heading): column for column in known for heading in (*known[column], column)}
        self._column_for = column_for
        self._reserved = reserved

    def column(self, heading: str) -> str | None:
        return self._by_key.get(_key(heading))

    def named_in(self, headings: Iterable[str]) -> set[str]:
        return {column for heading in set(headings) if (column := self.column(heading))}

    def faults(
        self, header: Sequence[str], number: int, rows: Sequence[Sequence[str]], needed: Sequence[str]
    ) -> list[str]:
        """Why the cards in `rows` cannot be read under the header in row `number` without a loss."""
        if sum(bool(heading.strip()) for heading in header) > MAX_COLUMNS:
            return [_("The header row is over the limit of {n} columns.", n=MAX_COLUMNS)]
        found = Counter(filter(None, map(self.column, header)))
        missing = [name for name in needed if name not in found]
        if "name_ja" not in found and "name_en" not in found:
            missing.append("name_en")
        faults = []
        if missing:
            faults.append(_("The header row lacks these columns: {names}.", names=", ".join(missing)))
        if repeated := [name for name, times in found.items() if times > 1]:
            names = ", ".join(
                f"{name} ({' = '.join(h for h in header if self.column(h) == name)})" for name in repeated
            )
            faults.append(_("The header row repeats these columns: {names}.", names=names))
        absent = [name for name in self.columns if name not in found]
        for place, heading, cells in self._unknown(header, rows):
            if fault := self._loss(place, heading, cells, missing, absent):
                advice = _("If it holds only notes, put “notes” in its heading.")
                faults.append(_("Row {n}: {fault} {advice}", n=number, fault=fault, advice=advice))
        return faults

    def unused(self, header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
        """The headings of the columns that hold something, but are neither the game's nor marked as notes."""
        return [heading for _place, heading, cells in self._unknown(header, rows) if heading and cells]

    def _unknown(self, header: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[tuple[int, str, list[str]]]:
        """The place, the heading and the filled cells of each column that is neither the game's nor for notes."""
        filled: dict[int, list[str]] = {place: [] for place, heading in enumerate(header) if heading.strip()}
        for row in rows:
            for place, cell in enumerate(row[: len(header)]):
                if cell.strip() and not says_none(cell):
                    filled.setdefault(place, []).append(cell.strip())
        for place in sorted(filled)[: 2 * MAX_COLUMNS]:
            heading = " ".join(header[place].split())[:MAX_NAME]
            if not self.column(header[place]) and not _NOTES.search(_key(heading)):
                yield place, heading, filled[place]

    def _loss(self, place: int, heading: str, cells: list[str], missing: list[str], absent: list[str]) -> str | None:
        if not heading:
            if _is_numbering(cells):
                return None
            return _(
                "column {letters} has no heading, but holds “{cell}”.",
                letters=_letters(place),
                cell=cells[0][:MAX_NAME],
            )
        key = _key(heading)
        meant = _nearest(key, {_key(name): name for name in missing}, _LIKE_A_MISSING_COLUMN)
        meant = meant or _nearest(key, {_key(name): name for name in absent}, _LIKE_AN_ABSENT_COLUMN)
        if cells and not meant:
            meant = _nearest(key, self._by_key, _LIKE_ANY_COLUMN) or self._by_words(cells)
        if cells and not meant and re.search("name|名", key):
            meant = next((name for name in absent if name.startswith("name_")), None)
        if meant in absent:
            return _("there is no column “{name}”. Did you mean “{meant}”?", name=heading, meant=meant)
        if meant:
            return _("there is no column “{name}”, and it looks like a second “{meant}”.", name=heading, meant=meant)
        if cells and self._reserved and re.match(self._reserved, key):
            return _("there is no column “{name}”.", name=heading)
        return None

    def _by_words(self, cells: list[str]) -> str | None:
        """The column whose words most of these cells are."""
        sample = cells[:_CELLS_SAMPLED]
        ((column, fitting),) = Counter(self._column_for(cell[: 2 * MAX_NAME]) for cell in sample).most_common(1)
        return column if fitting >= _SHARE_THAT_FITS * len(sample) else None


def _nearest(key: str, columns: Mapping[str, str], likeness: float) -> str | None:
    return next((columns[near] for near in get_close_matches(key, columns, 1, likeness)), None)


def _is_numbering(cells: list[str]) -> bool:
    """Some programs number the rows in a column that has no heading."""
    numbers = [int(cell) for cell in cells if re.fullmatch(r"\d{1,6}", cell)]
    rising = all(first < second for first, second in pairwise(numbers))
    return len(cells) > 2 and len(numbers) == len(cells) and rising


def _letters(place: int) -> str:
    """What a spreadsheet calls a column: A, B and so on to Z, then AA."""
    before, last = divmod(place, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)
