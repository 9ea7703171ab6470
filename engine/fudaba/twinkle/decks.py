"""Decks: what makes one legal (T5), ways to fill one, and the ready-made ones. A deck is a list of card ids."""

import csv
import pkgutil
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from fudaba.core.errors import BadSetup
from fudaba.core.frozen import FrozenDict
from fudaba.twinkle.cards import ATTRIBUTES, DAMAGE, PER_ATTRIBUTE, CardSet, Character, Name
from fudaba.twinkle.cardtext import attribute_name
from fudaba.twinkle.effects import CURE
from fudaba.twinkle.locales import _, ngettext
from fudaba.twinkle.squares import BACK_ROW, FRONT_ROW, ROW_NAMES

DECK_SIZE = PER_ATTRIBUTE * len(ATTRIBUTES)
_MOST_NAMED = 5
_WANTED = {"front": 9, "back": 9, CURE.phrase: 3}
"""How much filling a deck values a role, where that is more than 1. Each card that has it makes it count for less."""


@dataclass(frozen=True, slots=True)
class ReadyMade:
    id: str
    name: Name
    plan: Name
    """How to play it."""
    cards: tuple[str, ...]


class RowBalance(NamedTuple):
    """How many cards have skills for the front row alone, for both rows, and for the back row alone."""

    front: int
    both: int
    back: int


@cache
def ready_made() -> Mapping[str, ReadyMade]:
    """By id. They are made of the built-in cards."""
    lines = (pkgutil.get_data("fudaba.twinkle", "decks.csv") or b"").decode().splitlines()
    decks = {
        row["id"]: ReadyMade(
            row["id"],
            Name(row["name_ja"], row["name_en"]),
            Name(row["plan_ja"], row["plan_en"]),
            tuple(row["cards"].split()),
        )
        for row in csv.DictReader(lines)
    }
    return FrozenDict(decks)


def counts(cards: CardSet, deck: Iterable[str]) -> dict[str, int]:
    """How many different cards of each attribute a deck has."""
    held = set(deck)
    return {name: sum(card in held for card in cards.of_attribute[name]) for name in ATTRIBUTES}


def lacking(cards: CardSet, deck: Iterable[str]) -> int:
    """How many cards must be added. Too many of one attribute do not make up for another."""
    return sum(max(0, PER_ATTRIBUTE - count) for count in counts(cards, deck).values())


def rows_of(card: Character) -> tuple[int, ...]:
    """Those that it has skills for, the front first."""
    return tuple(sorted({skill.row for skill in card.skills}))


def row_balance(cards: CardSet, deck: Iterable[str]) -> RowBalance:
    rows = Counter(rows_of(cards[card]) for card in deck)
    return RowBalance(front=rows[(FRONT_ROW,)], both=rows[(FRONT_ROW, BACK_ROW)], back=rows[(BACK_ROW,)])


def problems(cards: CardSet, deck: Sequence[str]) -> list[str]:
    """Every reason why a deck is not legal; none if it is."""
    copies = Counter(deck)
    found = []
    if unknown := [card[:40] for card in copies if card not in cards.by_id]:
        named = ", ".join(unknown[:_MOST_NAMED]) + ("…" if len(unknown) > _MOST_NAMED else "")
        found.append(_("These cards are not in the set: {names}.", names=named))
    found += [
        _("{card} is in the deck {n} times; a deck holds each card once.", card=cards[card].name, n=n)
        for card, n in copies.items()
        if n > 1 and card in cards.by_id
    ]
    shortfalls = [
        ngettext("Add {n} {kind} card.", "Add {n} {kind} cards.", PER_ATTRIBUTE - n, kind=attribute_name(name))
        for name, n in counts(cards, deck).items()
        if n < PER_ATTRIBUTE
    ]
    return [*found, *excesses(cards, deck), *shortfalls]


def excesses(cards: CardSet, deck: Iterable[str]) -> list[str]:
    """What to do about each attribute that has too many cards."""
    return [
        ngettext("Remove {n} {kind} card.", "Remove {n} {kind} cards.", n - PER_ATTRIBUTE, kind=attribute_name(name))
        for name, n in counts(cards, deck).items()
        if n > PER_ATTRIBUTE
    ]


def checked(cards: CardSet, deck: object) -> list[str]:
    """A ready-made id or a list of card ids, as a legal list in the set's order. Raises `BadSetup`."""
    if isinstance(deck, str) and deck in ready_made():
        deck = ready_made()[deck].cards
    if not isinstance(deck, list | tuple) or not all(isinstance(card, str) for card in deck):
        raise BadSetup(_("A deck is a list of card ids, or one of: {names}.", names=", ".join(ready_made())))
    if reasons := problems(cards, deck):
        raise BadSetup(_("This deck cannot be played. {reasons}", reasons=" ".join(reasons)))
    return cards.in_order(deck)


def default_decks(cards: CardSet) -> list[list[str]]:
    """The first two ready-made decks, with any gaps that another set leaves in them filled."""
    return [filled(cards, deck.cards) for deck in list(ready_made().values())[:2]]


def random_deck(cards: CardSet, rng: Random, including: Sequence[str] = ()) -> list[str]:
    deck = list(including)
    for ids in cards.of_attribute.values():
        spare = [card for card in ids if card not in including]
        deck += rng.sample(spare, max(0, PER_ATTRIBUTE - len(ids) + len(spare)))
    return cards.in_order(deck)


def filled(cards: CardSet, deck: Iterable[str], rng: Random | None = None) -> list[str]:
    """A legal deck that keeps as much of `deck` as it can."""
    wanted = [cards[card] for card in dict.fromkeys(deck) if card in cards.by_id]
    kept = [card for name in ATTRIBUTES for card in [c.id for c in wanted if c.attribute == name][:PER_ATTRIBUTE]]
    return topped_up(cards, kept, rng)


def topped_up(cards: CardSet, deck: Sequence[str], rng: Random | None = None) -> list[str]:
    """All of `deck`, and what it most lacks for each attribute that is short. `rng` varies the choice."""
    chosen = [cards[card] for card in deck]
    for _card in range(lacking(cards, deck)):
        held, roles = Counter(card.attribute for card in chosen), Counter(r for card in chosen for r in _roles(card))
        spare = [card for card in cards if held[card.attribute] < PER_ATTRIBUTE and card not in chosen]
        if rng:
            spare = rng.sample(spare, (len(spare) + 1) // 2)
        chosen.append(max(spare, key=lambda card: sum(_WANTED.get(r, 1) / (1 + roles[r]) for r in _roles(card))))
    return cards.in_order(card.id for card in chosen)


@lru_cache(maxsize=2048)
def _roles(card: Character) -> list[str]:
    """What a card brings to a deck: the rows that it can attack from on arrival, and its added effects."""
    openers = [skill for skill in card.skills if skill.behaviour.verb is DAMAGE and skill.stars <= 1]
    effects = [skill.effect.phrase for skill in card.skills if skill.effect]
    return list(dict.fromkeys([*(ROW_NAMES[skill.row] for skill in openers), *effects]))
