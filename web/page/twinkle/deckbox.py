"""The decks to choose from: the ready-made ones, and the player's own, which may be unfinished."""

import json
import os
import time
from contextlib import suppress
from dataclasses import dataclass

from fudaba.twinkle import decks
from fudaba.twinkle.cards import CardSet
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT
from page.saves import KeyValue
from page.twinkle.locales import _

FORMAT = 1
MAX_NAME = 40
PREFIX = "deck:"


def all_cards() -> CardSet:
    return CARD_FORMAT.load(BUILT_IN)


@dataclass(frozen=True, slots=True)
class Deck:
    id: str
    name: str
    cards: tuple[str, ...]
    plan: str = ""
    """Only the ready-made ones have one."""

    @property
    def title(self) -> str:
        return self.name.strip() or _("Unnamed deck")

    @property
    def problems(self) -> list[str]:
        return decks.problems(all_cards(), self.cards)


def ready_made() -> list[Deck]:
    return [Deck(deck.id, str(deck.name), deck.cards, str(deck.plan)) for deck in decks.ready_made().values()]


class DeckBox:
    def __init__(self, shelf: KeyValue) -> None:
        self._shelf = shelf

    def own(self) -> list[Deck]:
        """Oldest first."""
        return [deck for key in self._shelf.keys(PREFIX) if (deck := self.get(key.removeprefix(PREFIX)))]

    def playable(self) -> dict[str, Deck]:
        return {deck.id: deck for deck in (*ready_made(), *self.own()) if not deck.problems}

    def get(self, deck_id: str) -> Deck | None:
        """What cannot be read, a newer version's deck for one, is left as it is."""
        with suppress(ValueError, TypeError, KeyError):
            stored = json.loads(self._shelf.get(PREFIX + deck_id) or "")
            if stored["format"] == FORMAT and stored["set"] == BUILT_IN:
                return Deck(deck_id, str(stored["name"]), tuple(map(str, stored["cards"])))
        return None

    def put(self, deck: Deck) -> None:
        stored = {"format": FORMAT, "set": BUILT_IN, "name": deck.name[:MAX_NAME], "cards": deck.cards}
        self._shelf.put(PREFIX + deck.id, json.dumps(stored, ensure_ascii=False))

    def add(self, name: str, cards: tuple[str, ...]) -> Deck:
        deck = Deck(f"{time.time_ns() // 1_000_000:x}{os.urandom(2).hex()}", name, cards)
        self.put(deck)
        return deck

    def remove(self, deck_id: str) -> None:
        self._shelf.remove(PREFIX + deck_id)
