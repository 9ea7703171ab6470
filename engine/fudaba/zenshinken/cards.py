"""Techniques, and sets of them. A pile of cards is a bit mask over its set's order."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from fudaba.core.frozen import FrozenDict, set_fields
from fudaba.core.language import listed, localized
from fudaba.core.text import folded
from fudaba.zenshinken.locales import _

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
"""The short forms that are printed on the cards."""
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
    """The lanes that its set uses."""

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
    """The places of the bits that are set, lowest first."""
    highest = pile.bit_length() - 1
    return (*indices(pile ^ (1 << highest)), highest) if pile else ()


def seat_names() -> tuple[str, str]:
    return _("Novice"), _("Master")


def lane_bits(marks: int) -> list[int]:
    return [bit for bit in LANE_BITS.values() if marks & bit]


def lane_names(marks: int) -> list[str]:
    names = (_("top"), _("high"), _("middle"), _("low"), _("bottom"))
    return [name for name, bit in zip(names, LANE_BITS.values(), strict=True) if marks & bit]


def holder_note(card: Technique) -> str:
    """To follow the name of a card that only one seat holds."""
    return "" if len(card.seats) > 1 else f" ({seat_names()[card.seats[0]]})"


def summary(card: Technique) -> str:
    """All that is printed on a card, in words."""
    lanes = listed(lane_names(card.marks), _(" and "))
    line = _("{name}: stance {stance}, marks {lanes}", name=card.name, stance=card.stances[card.stance], lanes=lanes)
    return line if card.link is None else _("{card}, link {link}", card=line, link=card.stances[card.link])


def lane_words(cell: str) -> list[str]:
    """The lanes in a cell, each once. Letters become words, even when they are run together, as in “HM” or “上下”."""
    words: list[str] = []
    for word in dict.fromkeys(re.findall(r"[^\s,;/、・+&|]+", folded(cell))):
        if re.fullmatch(f"(?>{_ONE_LANE})+", word):
            words += (_LANE_LETTERS.get(lane, lane) for lane in re.findall(_ONE_LANE, word))
        elif word not in _JOINING_WORDS:
            words.append(word)
    return list(dict.fromkeys(words))
