"""Techniques, and sets of them. A pile of cards is a bit mask over its set's order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from fudaba.core.cardfile import CardFormat, Row, folded
from fudaba.core.errors import BadCards
from fudaba.core.language import localized
from fudaba.zenshinken.locales import _

SET_SIZE = 16  # Z1
STANCES = ("00", "01", "10", "11")  # ZH1. A stance's index is its two digits as bits.
UPPER, LOWER = 0b10, 0b01
LANES = ("high", "middle", "low")  # ZH2. Lane i is bit i of a card's marks.

# A spreadsheet saves 01 as 1.
_STANCE_WORDS = {word: index for index, word in enumerate(STANCES)}
_SHORTENED = {"0": "00", "1": "01"}
_LANE_WORDS = {word: 1 << index for words in (LANES, ("上段", "中段", "下段")) for index, word in enumerate(words)}


@dataclass(frozen=True, slots=True)
class Technique:
    id: str
    name_ja: str
    name_en: str
    stance: int
    marks: int
    link: int | None

    @property
    def name(self) -> str:
        return localized(en=self.name_en, ja=self.name_ja)

    def through(self, guard: "Technique | None") -> int:
        """Z7: the marks that get past the opposing table card. Any one makes a clean hit."""
        return 0 if guard is None else self.marks & ~guard.marks


class CardSet:
    """The techniques that each seat holds one of, with tables that make the rules quick."""

    __slots__ = ("draws", "everything", "index_of", "of_stance", "plays", "techniques")

    def __init__(self, techniques: Iterable[Technique]) -> None:
        self.techniques = tuple(techniques)
        self.everything = (1 << len(self.techniques)) - 1
        self.plays = tuple(f"play {card.id}" for card in self.techniques)
        self.draws = tuple(f"draw {card.id}" for card in self.techniques)
        ids = [card.id for card in self.techniques]
        self.index_of = {word: index for words in (ids, self.plays, self.draws) for index, word in enumerate(words)}
        self.of_stance = tuple(
            self.pile(card.id for card in self.techniques if card.stance == stance) for stance in range(len(STANCES))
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


def lane_names(marks: int) -> list[str]:
    names = (_("high"), _("middle"), _("low"))
    return [names[lane] for lane in indices(marks)]


def summary(card: Technique) -> str:
    """All that is printed on a card, in words."""
    lanes = _(" and ").join(lane_names(card.marks))
    line = _("{name}: stance {stance}, marks {lanes}", name=card.name, stance=STANCES[card.stance], lanes=lanes)
    return line if card.link is None else _("{card}, link {link}", card=line, link=STANCES[card.link])


def _stance(row: Row, column: str) -> int:
    word = folded(row.text(column)).lstrip("'=").strip('"').removesuffix(".0")
    return row.look_up(column, _SHORTENED.get(word, word), _STANCE_WORDS)


def _technique(row: Row) -> Technique:
    marks = {row.look_up("marks", word, _LANE_WORDS) for word in row.words("marks") or [""]}
    link = _stance(row, "link") if row.text("link") else None
    return Technique(row.id, row.text("name_ja"), row.text("name_en"), _stance(row, "stance"), sum(marks), link)


def _parse(rows: Sequence[Row]) -> CardSet:
    techniques = [_technique(row) for row in rows]
    if len(techniques) != SET_SIZE:
        raise BadCards([_("A set has {size} techniques; this one has {n}.", size=SET_SIZE, n=len(techniques))])
    return CardSet(techniques)


CARD_FORMAT = CardFormat(
    package="fudaba.zenshinken",
    built_in=("dojo",),
    columns=("stance", "marks", "link"),
    parse=_parse,
    describe=lambda cards: [f"{card.id}  {summary(card)}" for card in cards.techniques],
)
