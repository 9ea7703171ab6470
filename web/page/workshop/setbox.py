"""The card sets to choose from: ours, and the player's own, which may be unfinished."""

import os
import time
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any, Self

from fudaba import BadRecord
from fudaba.core.cardfile import MAX_NAME, MAX_ROWS, CardFormat, Cells, Mistake
from fudaba.core.stored import read_stored, stored
from fudaba.games import GAMES, game_named
from page.choices import Choices
from page.saves import KeyValue
from page.workshop.locales import _

FORMAT = 1
PREFIX = "set:"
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


def _own_set(set_id: str, fields: dict[str, Any]) -> KeptSet:
    rows = [{column: str(cell) for column, cell in row.items()} for row in fields["cards"]]
    if fields["game"] not in GAMES or len(rows) > MAX_ROWS:
        raise ValueError
    return KeptSet(set_id, fields["game"], str(fields["name"]), rows)


_read: dict[str, tuple[str, KeptSet]] = {}
"""By id, with its stored text: a large set is slow to read, and every redraw asks for it."""


class SetBox:
    def __init__(self, shelf: KeyValue) -> None:
        self._shelf = shelf

    def own(self) -> list[KeptSet]:
        """Oldest first."""
        return [kept for key in self._shelf.keys(PREFIX) if (kept := self.get(key.removeprefix(PREFIX)))]

    def of_game(self, game: str) -> list[KeptSet]:
        return [built_in(game), *(kept for kept in self.own() if kept.game == game)]

    def get(self, set_id: str) -> KeptSet | None:
        """What cannot be read, a newer version's set for one, is left as it is."""
        if set_id in _OURS:
            return built_in(_OURS[set_id])
        text = self._shelf.get(PREFIX + set_id) or ""
        if set_id in _read and _read[set_id][0] == text:
            return _read[set_id][1]
        with suppress(BadRecord):
            _read[set_id] = text, read_stored(text, FORMAT, partial(_own_set, set_id))
            return _read[set_id][1]
        return None

    def unreadable(self) -> dict[str, str]:
        """The stored text, by id."""
        ids = (key.removeprefix(PREFIX) for key in self._shelf.keys(PREFIX))
        return {set_id: self._shelf.get(PREFIX + set_id) or "" for set_id in ids if not self.get(set_id)}

    def put(self, kept: KeptSet) -> KeptSet:
        text = stored(FORMAT, {"game": kept.game, "name": kept.name, "cards": kept.rows})
        self._shelf.put(PREFIX + kept.id, text)
        _read[kept.id] = text, kept
        return kept

    def add(self, game: str, name: str, rows: list[Cells]) -> KeptSet:
        return self.put(KeptSet(fresh_id(), game, name[:MAX_NAME], rows))

    def remove(self, set_id: str) -> None:
        self._shelf.remove(PREFIX + set_id)
        _read.pop(set_id, None)

    def chosen(self, game: str, choices: Choices) -> KeptSet:
        """Ours, if the one that was picked is gone or cannot be played."""
        kept = self.get(str(choices.picks.get(PICK, "")))
        return kept if kept and kept.game == game and not kept.problems else built_in(game)

    def last_chosen(self, game: str) -> KeptSet:
        return self.chosen(game, Choices.last(self._shelf, game))

    def choose(self, game: str, set_id: str) -> None:
        choices = Choices.last(self._shelf, game)
        choices.picks[PICK] = set_id
        choices.remember(self._shelf, game)

    def find_cards(self, game: str, digest: str) -> list[Cells] | None:
        """The set that a friend's invitation names."""
        from fudaba.friend import cards_digest

        return next((kept.rows for kept in self.own() if kept.game == game and cards_digest(kept.rows) == digest), None)
