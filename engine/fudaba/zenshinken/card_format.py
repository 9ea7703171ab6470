"""Zenshinken's card-set files: from cells to techniques, and back."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING

from fudaba.core.text import folded
from fudaba.formats.cardfile import CardFormat, Cells, Row
from fudaba.formats.row import says_none
from fudaba.zenshinken.cards import (
    DECK_SIZES,
    HOLDERS,
    LANE_BITS,
    LANE_WORDS,
    SEAT_WORDS,
    USUAL_LANES,
    CardSet,
    Technique,
    holder_note,
    lane_words,
    seat_names,
    summary,
)
from fudaba.zenshinken.locales import _

if TYPE_CHECKING:
    from fudaba.formats.header import Headings


def _digits(row: Row, column: str) -> str:
    """A spreadsheet saves 01 as 1, or as 1.0, unless it is written '01 or ="01"."""
    word = folded(row.text(column)).lstrip("'=").strip('"')
    whole = re.fullmatch(r"([0-9]{1,2})(?:[.,]0{1,2})?", word)
    return whole[1].zfill(2) if whole else word


def _stances(rows: Sequence[Row]) -> tuple[str, ...]:
    """The four that come from the two commonest digits in each place."""
    written = [_digits(row, column) for row in rows for column in ("stance", "link")]
    sides = []
    for place in (0, 1):
        counts = Counter(word[place] for word in written if re.fullmatch("[0-9]{2}", word))
        sides.append(sorted(list(dict.fromkeys([*(digit for digit, _n in counts.most_common()), "0", "1"]))[:2]))
    return tuple(upper + lower for upper in sides[0] for lower in sides[1])


def _stance(row: Row, column: str, stances: tuple[str, ...]) -> int:
    word = _digits(row, column)
    if word not in stances and re.fullmatch("[0-9]{2}", word):
        problem = _(
            "no player could take stance {word}: a digit card has only two sides, and the other cards use {stances}.",
            word=word,
            stances=", ".join(stances),
        )
        row.complain(column, problem)
        return 0
    return row.look_up(column, word, {digits: index for index, digits in enumerate(stances)})


def _link(row: Row, stances: tuple[str, ...]) -> int | None:
    cell = row.text("link")
    return _stance(row, "link", stances) if cell and not says_none(cell, or_no=True) else None


def _seats(row: Row) -> tuple[int, ...]:
    """A dash means both, like an empty cell. The word “none” could mean neither, so it is a mistake."""
    word = folded(row.text("seat"))
    is_dash = says_none(word) and len(set(word)) == 1 and word != "×"
    return row.look_up("seat", "both" if is_dash or not word else word, SEAT_WORDS)


def _parse(rows: Sequence[Row]) -> CardSet:
    stances = _stances(rows)
    marks = [
        sum({row.look_up("marks", word, LANE_WORDS) for word in lane_words(row.text("marks")) or [""]}) for row in rows
    ]
    lanes = reduce(or_, marks, USUAL_LANES)
    return CardSet(
        Technique(
            id=row.id,
            name_ja=row.text("name_ja"),
            name_en=row.text("name_en"),
            stance=_stance(row, "stance", stances),
            marks=own_marks,
            link=_link(row, stances),
            seats=_seats(row),
            stances=stances,
            lanes=lanes,
        )
        for row, own_marks in zip(rows, marks, strict=True)
    )


def _cells(card: Technique) -> Cells:
    return {
        "id": card.id,
        "name_ja": card.name_ja,
        "name_en": card.name_en,
        "stance": card.stances[card.stance],
        "marks": " ".join(word for word, bit in LANE_BITS.items() if card.marks & bit),
        "link": "" if card.link is None else card.stances[card.link],
        "seat": next(word for word, seats in HOLDERS.items() if seats == card.seats).removeprefix("both"),
    }


def _flaws(cards: CardSet) -> Iterable[str]:
    for seat, who in enumerate(seat_names()):
        if (n := sum(seat in card.seats for card in cards.techniques)) not in DECK_SIZES:
            least, most = DECK_SIZES[0], DECK_SIZES[-1]
            yield _(
                "Each player needs {least} to {most} cards, but the {who} has {n}.",
                least=least,
                most=most,
                who=who,
                n=n,
            )


def _headings() -> Headings:
    from fudaba.zenshinken.headings import HEADINGS

    return HEADINGS


CARD_FORMAT = CardFormat(
    package="fudaba.zenshinken",
    built_in=("dojo",),
    titles=lambda: {"dojo": _("Dojo")},
    columns=("stance", "marks", "link", "seat"),
    required=("stance", "marks", "link"),
    headings=_headings,
    most_copies=DECK_SIZES[-1],
    parse=_parse,
    flaws=_flaws,
    cells=lambda cards: map(_cells, cards.techniques),
    describe=lambda cards: (f"{card.id}  {summary(card)}{holder_note(card)}" for card in cards.techniques),
)
