"""The decks to choose from: the ready-made ones, and the player's own, which may be unfinished."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from random import Random
from typing import Self

from fudaba import BadSetup
from fudaba.formats.cardfile import MAX_NAME
from fudaba.twinkle import GAME, deckcode, decks
from fudaba.twinkle.cards import CardSet
from fudaba.twinkle.changes import changed_cards
from page.play.card_sets import CardSets, NamedSet, built_in, fresh_id
from page.play.choices import Choices
from page.play.journeys import collected
from page.storage.cards import DECKS, StoredDeck, unused_name
from page.storage.store import Store
from page.twinkle.locales import _, ngettext

_SAMPLES = 3


@dataclass(frozen=True, slots=True)
class Deck:
    id: str
    name: str
    cards: tuple[str, ...]
    card_set: CardSet = field(repr=False, compare=False)
    plan: str = ""
    """The player's own decks have none."""
    lost: int = 0
    """How many of its cards have been deleted from the set."""

    @property
    def title(self) -> str:
        return self.name.strip() or _("Unnamed deck")

    @property
    def is_blank(self) -> bool:
        return not (self.cards or self.name.strip())

    @property
    def problems(self) -> list[str]:
        return decks.problems(self.card_set, self.cards)


def set_of(store: Store, deck: StoredDeck) -> NamedSet:
    """If the deck's own set is gone, this is the one that has the most of its cards."""
    sets = CardSets(store)
    if (kept := sets.get(deck.set)) and kept.game == GAME.name:
        return kept
    return max(sets.of_game(GAME.name), key=lambda kept: len({row.get("id") for row in kept.rows} & {*deck.cards}))


@lru_cache(maxsize=4)
def _deck_of_changes(cards: CardSet) -> tuple[str, ...]:
    """The first ready-made deck makes up the rest."""
    return tuple(decks.filled(cards, [*changed_cards(cards), *next(iter(decks.ready_made().values())).cards]))


class Decks:
    """Those of one card set."""

    def __init__(self, store: Store, kept: NamedSet) -> None:
        self._store, self.set = store, kept

    @classmethod
    def chosen(cls, store: Store, choices: Choices) -> Self:
        return cls(store, CardSets(store).chosen(GAME.name, choices))

    @cached_property
    def cards(self) -> CardSet:
        cards: CardSet = self.set.cards
        return cards

    @cached_property
    def unfound(self) -> set[str]:
        """The cards of a journey's set that the player has yet to find."""
        if not self.set.ours:
            return set()
        return set(self.cards.by_id) - {*built_in(GAME.name).cards.by_id, *collected(self._store, GAME.name).cards}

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
        return [deck for deck_id in self._store.items(DECKS) if (deck := self.get(deck_id))]

    def of_changes(self) -> Deck | None:
        """A deck with as many of the set's new and changed cards as one can hold."""
        if self.set.ours or not (changed := changed_cards(self.cards)):
            return None
        deck = _deck_of_changes(self.cards)
        held = sum(card in deck for card in changed)
        plan = ngettext("Holds the card that is new or changed.", "Holds the {n} cards that are new or changed.", held)
        if held < len(changed):
            plan = _("Holds {n} of the {all} cards that are new or changed.", n=held, all=len(changed))
        return Deck("changes", _("Your changes"), deck, self.cards, plan)

    def to_try(self, picked: str) -> Deck | None:
        """The deck of changes, unless the player has picked one of their own that shows as many."""
        changes, own = self.of_changes(), self.get(picked)
        if changes is None or own is None or own.problems:
            return changes
        changed = set(changed_cards(self.cards))
        return max(own, changes, key=lambda deck: len(changed.intersection(deck.cards)))

    def playable(self) -> dict[str, Deck]:
        on_offer = (self.of_changes(), *self.ready_made(), *self.own())
        return {deck.id: deck for deck in on_offer if deck and not deck.problems}

    def get(self, deck_id: str) -> Deck | None:
        """A card that has been deleted from the set drops out."""
        if (found := self._store.get(DECKS, deck_id)) is None or set_of(self._store, found).id != self.set.id:
            return None
        held = tuple(card for card in found.cards if card in self.cards.by_id)
        return Deck(deck_id, found.name, held, self.cards, lost=len(found.cards) - len(held))

    def put(self, deck: Deck) -> None:
        self._store.edit(DECKS, deck.id, StoredDeck(set=self.set.id, name=deck.name[:MAX_NAME], cards=list(deck.cards)))

    def add(self, name: str, cards: tuple[str, ...]) -> Deck:
        """With a number after its name, if another of the player's decks has it."""
        taken = {deck.name for deck in self.own() if deck.name}
        deck = Deck(fresh_id(), unused_name(name[:MAX_NAME], taken), cards, self.cards)
        self.put(deck)
        return deck

    def remove(self, deck_id: str) -> None:
        self._store.remove(DECKS, deck_id)

    def decoded(self, text: str) -> tuple["Decks", list[str]]:
        """The cards of a deck code, and this box or else the first whose set it fits. Raises `BadSetup`."""
        code = deckcode.find(text) or text.partition("?")[0].strip(" ./。")
        try:
            return self, deckcode.decode(self.cards, code)
        except BadSetup:
            for kept in CardSets(self._store).of_game(GAME.name):
                with suppress(BadSetup):
                    if not kept.problems:
                        return Decks(self._store, kept), deckcode.decode(kept.cards, code)
            raise
