"""The decks to choose from: the ready-made ones, and the player's own, which may be unfinished."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, Self

from fudaba import BadRecord, BadSetup
from fudaba.core.stored import read_stored, stored
from fudaba.twinkle import GAME, deckcode, decks
from fudaba.twinkle.cards import CardSet
from page.saves import KeyValue
from page.twinkle.locales import _
from page.workshop.setbox import KeptSet, SetBox, fresh_id

FORMAT = 1
MAX_NAME = 40
PREFIX = "deck:"
_SAMPLES = 3


@dataclass(frozen=True, slots=True)
class Deck:
    id: str
    name: str
    cards: tuple[str, ...]
    card_set: CardSet = field(repr=False, compare=False)
    plan: str = ""
    """Only the ready-made ones have one."""

    @property
    def title(self) -> str:
        return self.name.strip() or _("Unnamed deck")

    @property
    def problems(self) -> list[str]:
        return decks.problems(self.card_set, self.cards)


class _Stored(NamedTuple):
    set: str
    name: str
    cards: tuple[str, ...]


def _read(shelf: KeyValue, deck_id: str) -> _Stored | None:
    """What cannot be read, a newer version's deck for one, is left as it is."""

    def build(fields: dict[str, Any]) -> _Stored:
        return _Stored(str(fields["set"]), str(fields["name"]), tuple(map(str, fields["cards"])))

    with suppress(BadRecord):
        return read_stored(shelf.get(PREFIX + deck_id) or "", FORMAT, build)
    return None


class DeckBox:
    """Those of one card set: unless another is given, the one that the player last chose."""

    def __init__(self, shelf: KeyValue, kept: KeptSet | None = None) -> None:
        self._shelf = shelf
        self.set = kept or SetBox(shelf).last_chosen(GAME.name)

    @classmethod
    def holding(cls, shelf: KeyValue, deck_id: str) -> Self | None:
        found = _read(shelf, deck_id)
        kept = found and SetBox(shelf).get(found.set)
        return cls(shelf, kept) if kept and kept.game == GAME.name and not kept.problems else None

    @cached_property
    def cards(self) -> CardSet:
        cards: CardSet = self.set.cards
        return cards

    def ready_made(self) -> list[Deck]:
        """Ours, if the set still has the cards for more than one of them. Otherwise, some samples."""
        cards = self.cards
        ours = [
            Deck(deck.id, str(deck.name), deck.cards, cards, str(deck.plan)) for deck in decks.ready_made().values()
        ]
        if len(legal := [deck for deck in ours if not deck.problems]) > 1:
            return legal
        return [
            Deck(f"sample-{n}", _("Sample deck {n}", n=n), tuple(decks.random_deck(cards, Random(n))), cards)
            for n in range(1, _SAMPLES + 1)
        ]

    def own(self) -> list[Deck]:
        """Oldest first."""
        return [deck for key in self._shelf.keys(PREFIX) if (deck := self.get(key.removeprefix(PREFIX)))]

    def playable(self) -> dict[str, Deck]:
        return {deck.id: deck for deck in (*self.ready_made(), *self.own()) if not deck.problems}

    def get(self, deck_id: str) -> Deck | None:
        """A card that has been deleted from the set drops out."""
        if (found := _read(self._shelf, deck_id)) is None or found.set != self.set.id:
            return None
        return Deck(deck_id, found.name, tuple(card for card in found.cards if card in self.cards.by_id), self.cards)

    def put(self, deck: Deck) -> None:
        fields = _Stored(self.set.id, deck.name[:MAX_NAME], deck.cards)._asdict()
        self._shelf.put(PREFIX + deck.id, stored(FORMAT, fields))

    def add(self, name: str, cards: tuple[str, ...]) -> Deck:
        deck = Deck(fresh_id(), name, cards, self.cards)
        self.put(deck)
        return deck

    def remove(self, deck_id: str) -> None:
        self._shelf.remove(PREFIX + deck_id)


def decoded(shelf: KeyValue, code: str) -> tuple[DeckBox, list[str]]:
    """The cards of a deck code, and the box of the first set that it fits. Raises `BadSetup`."""
    chosen = DeckBox(shelf)
    try:
        return chosen, deckcode.decode(chosen.cards, code)
    except BadSetup:
        for kept in SetBox(shelf).of_game(GAME.name):
            with suppress(BadSetup):
                if not kept.problems:
                    return DeckBox(shelf, kept), deckcode.decode(kept.cards, code)
        raise
