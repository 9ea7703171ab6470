"""The card sets to choose from: ours, and the player's own, which may be unfinished."""

import os
import re
from copy import copy
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Self

from fudaba.formats.cardfile import MAX_NAME, CardFormat, Cells, Mistake, first_edition
from fudaba.games import GAMES, game_named
from page.locales import _
from page.play.choices import Choices
from page.play.journeys import collected
from page.storage.cards import DECKS, REPORTS, SETS, StoredDeck, StoredReport, StoredSet, unused_name
from page.storage.kind import now
from page.storage.store import Store

PICK = "cards"
"""Where `Choices.picks` names a set."""


def fresh_id() -> str:
    """Later ones sort later."""
    return f"{now():x}{os.urandom(2).hex()}"


@dataclass(frozen=True, eq=False)
class NamedSet:
    id: str
    """A built-in set keeps its first edition's id, so that decks, choices and addresses carry over to the newest."""
    game: str
    name: str
    own_rows: list[Cells] | None
    """None for a built-in set."""

    @property
    def ours(self) -> bool:
        return self.own_rows is None

    @property
    def title(self) -> str:
        return self.format.titles()[self.id] if self.ours else self.name.strip() or _("Unnamed set")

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
        return self.format.newest(self.id) if self.ours else self.rows

    @cached_property
    def _draft(self) -> tuple[Any, list[Mistake]]:
        return (self.format.load(self.for_setup), []) if self.ours else self.format.draft(enumerate(self.rows, 1))

    @property
    def cards(self) -> Any:
        """The game's own kind of set, even if it cannot be played yet."""
        return self._draft[0]

    def is_named_by(self, cards: object) -> bool:
        """Whether a setup's `cards` are these, or an older edition of them."""
        return first_edition(cards) == self.id if isinstance(cards, str) else cards == self.own_rows

    def renamed(self, name: str) -> Self:
        """Without reading the cards again."""
        twin = copy(self)
        object.__setattr__(twin, "name", name)
        return twin

    @property
    def problems(self) -> list[str]:
        return [*self._draft[1], *self.format.flaws(self.cards)]


@cache
def built_ins(game: str) -> list[NamedSet]:
    """The usual one, and then any that adds the cards of a journey."""
    ids = dict.fromkeys(map(first_edition, game_named(game).card_format.built_in))
    return [NamedSet(set_id, game, "", None) for set_id in ids]


def built_in(game: str) -> NamedSet:
    return built_ins(game)[0]


_read: dict[str, tuple[StoredSet, NamedSet]] = {}
"""By id, with what it was read from: a large set's cards are slow to read, and every redraw asks for them."""

_LENT = "lent"
_lent: dict[str, NamedSet] = {}


def lend(game: str, rows: list[Cells]) -> NamedSet:
    """A friend's set, which can be picked until the next is lent, but is neither stored nor listed."""
    _lent[_LENT] = NamedSet(_LENT, game, "", rows)
    return _lent[_LENT]


class CardSets:
    def __init__(self, store: Store) -> None:
        self._store = store

    def own(self) -> list[NamedSet]:
        """Oldest first."""
        return [kept for set_id in self._store.texts(SETS) if (kept := self.get(set_id))]

    def of_game(self, game: str) -> list[NamedSet]:
        return [*built_ins(game), *(kept for kept in self.own() if kept.game == game)]

    def on_show(self, game: str) -> list[NamedSet]:
        """A journey's set is listed once a card of it has been found. Links and decks may use it at any time."""
        hidden = [] if collected(self._store, game).cards else built_ins(game)[1:]
        return [kept for kept in self.of_game(game) if kept not in hidden]

    def get(self, set_id: str) -> NamedSet | None:
        if set_id in _lent:
            return _lent[set_id]
        if (stored := self._store.get(SETS, set_id)) is None:
            with_sets = (game for game in GAMES if game_named(game).has_card_sets)
            return next((ours for game in with_sets for ours in built_ins(game) if ours.id == set_id), None)
        if set_id not in _read or _read[set_id][0] is not stored:
            _read[set_id] = stored, NamedSet(set_id, stored.game, stored.name, stored.cards)
        return _read[set_id][1]

    def unreadable(self) -> dict[str, str]:
        """The stored text, by id."""
        return {set_id: text for set_id, text in self._store.texts(SETS).items() if not self.get(set_id)}

    def put(self, kept: NamedSet) -> NamedSet:
        stored = self._store.edit(SETS, kept.id, StoredSet(game=kept.game, name=kept.name, cards=kept.rows))
        _read[kept.id] = stored, kept
        return kept

    def add(self, game: str, name: str, rows: list[Cells]) -> NamedSet:
        """With a number after its name, if another set has it."""
        taken = {kept.title for kept in (built_in(game), *self.own())}
        return self.put(NamedSet(fresh_id(), game, unused_name(name[:MAX_NAME], taken), rows))

    def decks_of(self, set_id: str) -> dict[str, StoredDeck]:
        return {deck_id: deck for deck_id, deck in self._store.items(DECKS).items() if deck.set == set_id}

    def reports_of(self, set_id: str) -> dict[str, StoredReport]:
        return {name: report for name, report in self._store.items(REPORTS).items() if report.set == set_id}

    def remove(self, set_id: str) -> None:
        """Its decks and its balance report go with it."""
        for name in self.reports_of(set_id):
            self._store.remove(REPORTS, name)
        for deck_id in self.decks_of(set_id):
            self._store.remove(DECKS, deck_id)
        self._store.remove(SETS, set_id)
        _read.pop(set_id, None)

    def chosen(self, game: str, choices: Choices) -> NamedSet:
        """Ours stands in for one that is gone or cannot be played. Whoever uses this must say so."""
        kept = self.get(choices.picks[PICK]) if PICK in choices.picks else None
        return kept if kept and kept.game == game and not kept.problems else built_in(game)

    def find_cards(self, game: str, digest: str) -> list[Cells] | None:
        """The set that a friend's invitation names."""
        from fudaba.friend import cards_digest

        return next((kept.rows for kept in self.own() if kept.game == game and cards_digest(kept.rows) == digest), None)
