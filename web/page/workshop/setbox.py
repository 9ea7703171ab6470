"""The card sets to choose from: ours, and the player's own, which may be unfinished."""

import os
import re
import time
from copy import copy
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Self

from fudaba.formats.cardfile import MAX_NAME, CardFormat, Cells, Mistake
from fudaba.games import game_named
from page.choices import Choices
from page.storage.cards import DECKS, SETS, StoredDeck, StoredSet
from page.storage.store import Store
from page.workshop.locales import _

PICK = "cards"
"""Where `Choices.picks` names a set."""

_OURS = {"dojo": "zenshinken", "starlight": "twinkle-master"}


def fresh_id() -> str:
    """Later ones sort later."""
    return f"{time.time_ns() // 1_000_000:x}{os.urandom(2).hex()}"


@dataclass(frozen=True, eq=False)
class KeptSet:
    id: str
    game: str
    name: str
    own_rows: list[Cells] | None
    """None for a built-in set."""

    @property
    def ours(self) -> bool:
        return self.own_rows is None

    @property
    def title(self) -> str:
        if self.ours:
            return {"dojo": _("Dojo"), "starlight": _("Starlight")}[self.id]
        return self.name.strip() or _("Unnamed set")

    @property
    def file_name(self) -> str:
        return re.sub(r"[^\w ()-]+", "_", self.title)

    @property
    def format(self) -> CardFormat[Any]:
        return game_named(self.game).card_format

    @cached_property
    def rows(self) -> list[Cells]:
        return self.format.rows(self.cards) if self.own_rows is None else self.own_rows

    @property
    def for_setup(self) -> str | list[Cells]:
        return self.id if self.ours else self.rows

    @cached_property
    def _draft(self) -> tuple[Any, list[Mistake]]:
        return (self.format.load(self.id), []) if self.ours else self.format.draft(enumerate(self.rows, 1))

    @property
    def cards(self) -> Any:
        """The game's own kind of set, even if it cannot be played yet."""
        return self._draft[0]

    def renamed(self, name: str) -> Self:
        """Without reading the cards again."""
        twin = copy(self)
        object.__setattr__(twin, "name", name)
        return twin

    @property
    def problems(self) -> list[str]:
        return [*self._draft[1], *self.format.flaws(self.cards)]


@cache
def built_in(game: str) -> KeptSet:
    return KeptSet(game_named(game).card_format.built_in[0], game, "", None)


_read: dict[str, tuple[StoredSet, KeptSet]] = {}
"""By id, with what it was read from: a large set's cards are slow to read, and every redraw asks for them."""


class SetBox:
    def __init__(self, store: Store) -> None:
        self._store = store

    def own(self) -> list[KeptSet]:
        """Oldest first."""
        return [kept for set_id in self._store.texts(SETS) if (kept := self.get(set_id))]

    def of_game(self, game: str) -> list[KeptSet]:
        return [built_in(game), *(kept for kept in self.own() if kept.game == game)]

    def get(self, set_id: str) -> KeptSet | None:
        if set_id in _OURS:
            return built_in(_OURS[set_id])
        if (stored := self._store.get(SETS, set_id)) is None:
            return None
        if set_id not in _read or _read[set_id][0] is not stored:
            _read[set_id] = stored, KeptSet(set_id, stored.game, stored.name, stored.cards)
        return _read[set_id][1]

    def unreadable(self) -> dict[str, str]:
        """The stored text, by id."""
        return {set_id: text for set_id, text in self._store.texts(SETS).items() if not self.get(set_id)}

    def put(self, kept: KeptSet) -> KeptSet:
        stored = self._store.edit(SETS, kept.id, StoredSet(game=kept.game, name=kept.name, cards=kept.rows))
        _read[kept.id] = stored, kept
        return kept

    def add(self, game: str, name: str, rows: list[Cells]) -> KeptSet:
        return self.put(KeptSet(fresh_id(), game, name[:MAX_NAME], rows))

    def decks_of(self, set_id: str) -> dict[str, StoredDeck]:
        return {deck_id: deck for deck_id, deck in self._store.items(DECKS).items() if deck.set == set_id}

    def remove(self, set_id: str) -> None:
        """Its decks go with it."""
        for deck_id in self.decks_of(set_id):
            self._store.remove(DECKS, deck_id)
        self._store.remove(SETS, set_id)
        _read.pop(set_id, None)

    def chosen(self, game: str, choices: Choices) -> KeptSet:
        """Ours stands in for one that is gone or cannot be played. Whoever uses this must say so."""
        kept = self.get(choices.picks.get(PICK, ""))
        return kept if kept and kept.game == game and not kept.problems else built_in(game)

    def find_cards(self, game: str, digest: str) -> list[Cells] | None:
        """The set that a friend's invitation names."""
        from fudaba.friend import cards_digest

        return next((kept.rows for kept in self.own() if kept.game == game and cards_digest(kept.rows) == digest), None)
