"""The count column of a card-set file. Each copy of a card becomes a row with an id of its own."""

from collections.abc import Iterable, Iterator
from itertools import count, islice

from fudaba.core.locales import _
from fudaba.core.text import folded
from fudaba.formats.header import COUNT
from fudaba.formats.row import MAX_NAME, Cells, Row


def with_copies(numbered: Iterable[tuple[int, Cells]], most: int, problems: list[str]) -> Iterator[tuple[int, Cells]]:
    """Three of `jab` are `jab`, `jab-2` and `jab-3`. A count that makes no sense goes into `problems`."""
    rows = [(Row(number, cells, []), cells) for number, cells in numbered]
    taken = {row.id for row, _cells in rows}
    for row, cells in rows:
        row.problems.clear()  # Mistakes in the id are reported with the card's other mistakes.
        copies = _copies(row, most)
        problems.extend(row.problems)
        if copies or row.problems:
            yield row.number, cells
        for card_id in islice(_spare_ids(row.id, taken), max(0, copies - 1)):
            taken.add(card_id)
            yield row.number, cells | {"id": card_id}


def _copies(row: Row, most: int) -> int:
    word = folded(row.text(COUNT))
    word = word.removeprefix("x").removeprefix("×").removesuffix("x").removesuffix("枚").strip()
    if most == 1 and word.isdecimal() and float(word) > 1:
        row.complain(COUNT, _("a deck in this game holds each card only once. Write 1, or 0 to leave the card out."))
    return row.whole_number(COUNT, range(most + 1), word) if row.text(COUNT) else 1


def _spare_ids(card_id: str, taken: set[str]) -> Iterator[str]:
    endings = (f"-{n}" for n in count(2))
    return (spare for ending in endings if (spare := card_id[: MAX_NAME - len(ending)] + ending) not in taken)
