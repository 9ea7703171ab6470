"""Techniques, and sets of them. A pile of cards is a bit mask over its set's order."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import or_
from typing import TYPE_CHECKING

from fudaba.core.frozen import FrozenDict, set_fields
from fudaba.core.language import localized
from fudaba.core.text import folded
from fudaba.formats.cardfile import CardFormat, Cells, Row
from fudaba.formats.row import says_none
from fudaba.zenshinken.locales import _

if TYPE_CHECKING:
    from fudaba.formats.header import Headings

SET_SIZE = 16  # Z1
DECK_SIZES = range(4, 61)
STANCES = ("00", "01", "10", "11")  # ZH1. A stance's index has a bit for the side that each digit card shows.
UPPER, LOWER = 0b10, 0b01
LANES = ("high", "middle", "low")  # ZH2
LANE_BITS = {"top": 8, "high": 1, "middle": 2, "low": 4, "bottom": 16}
"""In the order printed. A set has the outer two only if it uses them."""
USUAL_LANES = 0b111
HOLDERS = {"novice": (0,), "master": (1,), "both": (0, 1)}

LANE_WORDS = LANE_BITS | dict(zip(("頭上", "上段", "中段", "下段", "足元"), LANE_BITS.values(), strict=True))
_LANE_LETTERS = {
    letter: lane for letters in ("thmlb", "頭上中下足") for letter, lane in zip(letters, LANE_BITS, strict=True)
} | {"mid": "middle"}
"""As the cards print them."""
_ONE_LANE = "|".join(sorted([*LANE_WORDS, *_LANE_LETTERS], key=len, reverse=True))
_JOINING_WORDS = ("and", "と")
SEAT_WORDS = HOLDERS | dict(zip(("入門者", "師範", "両方"), HOLDERS.values(), strict=True))


@dataclass(frozen=True, slots=True)
class Technique:
    id: str
    name_ja: str
    name_en: str
    stance: int
    marks: int
    link: int | None
    seats: tuple[int, ...] = HOLDERS["both"]
    stances: tuple[str, ...] = STANCES
    """How its set writes each stance."""
    lanes: int = USUAL_LANES
    """Those of its set."""

    @property
    def name(self) -> str:
        return localized(en=self.name_en, ja=self.name_ja)

    def through(self, guard: Technique | None) -> int:
        """Z7: the marks that get past the opposing table card. Any one makes a clean hit."""
        return 0 if guard is None else self.marks & ~guard.marks


@dataclass(frozen=True, slots=True, eq=False, init=False, repr=False)
class CardSet:
    """The techniques of both seats, with tables that make the rules quick."""

    techniques: tuple[Technique, ...]
    stances: tuple[str, ...]
    lanes: int
    stance_moves: FrozenDict[str, int]
    plays: tuple[str, ...]
    draws: tuple[str, ...]
    index_of: FrozenDict[str, int]
    decks: tuple[int, ...]
    of_stance: tuple[int, ...]

    def __init__(self, techniques: Iterable[Technique]) -> None:
        cards = tuple(techniques)
        stances = cards[0].stances if cards else STANCES
        ids = [card.id for card in cards]
        plays, draws = (tuple(f"{verb} {card_id}" for card_id in ids) for verb in ("play", "draw"))
        set_fields(
            self,
            techniques=cards,
            stances=stances,
            lanes=cards[0].lanes if cards else USUAL_LANES,
            stance_moves=FrozenDict({f"stance {digits}": stance for stance, digits in enumerate(stances)}),
            plays=plays,
            draws=draws,
            index_of=FrozenDict({word: index for words in (ids, plays, draws) for index, word in enumerate(words)}),
        )
        set_fields(
            self,
            decks=tuple(self.pile(card.id for card in cards if seat in card.seats) for seat in (0, 1)),
            of_stance=tuple(self.pile(card.id for card in cards if card.stance == n) for n in range(len(STANCES))),
        )

    def __getitem__(self, card_id: str) -> Technique:
        return self.techniques[self.index_of[card_id]]

    def pile(self, ids: Iterable[str]) -> int:
        return sum(1 << self.index_of[card_id] for card_id in ids)

    def ids(self, pile: int) -> tuple[str, ...]:
        return tuple(self.techniques[index].id for index in indices(pile))


@lru_cache(maxsize=1 << 14)
def indices(pile: int) -> tuple[int, ...]:
    return (*indices(pile ^ 1 << pile.bit_length() - 1), pile.bit_length() - 1) if pile else ()


def seat_names() -> tuple[str, str]:
    return _("Novice"), _("Master")


def lane_bits(marks: int) -> list[int]:
    return [bit for bit in LANE_BITS.values() if marks & bit]


def lane_names(marks: int) -> list[str]:
    names = (_("top"), _("high"), _("middle"), _("low"), _("bottom"))
    return [name for name, bit in zip(names, LANE_BITS.values(), strict=True) if marks & bit]


def summary(card: Technique) -> str:
    """All that is printed on a card, in words."""
    lanes = _(" and ").join(lane_names(card.marks))
    line = _("{name}: stance {stance}, marks {lanes}", name=card.name, stance=card.stances[card.stance], lanes=lanes)
    return line if card.link is None else _("{card}, link {link}", card=line, link=card.stances[card.link])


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
            "nobody could ever take stance {word}: a digit card has two sides, and the other cards use {stances}.",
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


def lane_words(cell: str) -> list[str]:
    """Each once. Letters become words, even when they are run together, as in “HM” or “上下”."""
    words: list[str] = []
    for word in dict.fromkeys(re.findall(r"[^\s,;/、・+&|]+", folded(cell))):
        if re.fullmatch(f"(?>{_ONE_LANE})+", word):
            words += (_LANE_LETTERS.get(lane, lane) for lane in re.findall(_ONE_LANE, word))
        elif word not in _JOINING_WORDS:
            words.append(word)
    return list(dict.fromkeys(words))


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


def _described(card: Technique) -> str:
    holder = "" if len(card.seats) > 1 else f" ({seat_names()[card.seats[0]]})"
    return f"{card.id}  {summary(card)}{holder}"


def _flaws(cards: CardSet) -> Iterable[str]:
    for seat, who in enumerate(seat_names()):
        if (n := sum(seat in card.seats for card in cards.techniques)) not in DECK_SIZES:
            least, most = DECK_SIZES[0], DECK_SIZES[-1]
            yield _("A seat needs {least} to {most} cards; the {who} has {n}.", least=least, most=most, who=who, n=n)


def _headings() -> Headings:
    from fudaba.zenshinken.headings import HEADINGS

    return HEADINGS


CARD_FORMAT = CardFormat(
    package="fudaba.zenshinken",
    built_in=("dojo",),
    columns=("stance", "marks", "link", "seat"),
    required=("stance", "marks", "link"),
    headings=_headings,
    most_copies=DECK_SIZES[-1],
    parse=_parse,
    flaws=_flaws,
    cells=lambda cards: map(_cells, cards.techniques),
    describe=lambda cards: map(_described, cards.techniques),
)
