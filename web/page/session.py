"""A match being played on this device: who sits where, whose view is shown, and the moves not yet confirmed.

A person's moves go into a draft, which can be undone. Confirming it is what draws cards or passes the turn.
"""

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Self

from fudaba import BadRecord, IllegalMove, Match, load_match, new_match
from fudaba.core.chance import fresh_seed
from fudaba.core.game import SEATS, Setup
from fudaba.core.match import Preview
from fudaba.formats.stored import damaged
from fudaba.opponents import LEVELS
from page.locales import _
from page.players import level_name, names_of
from page.scene import Scene
from page.storage.saves import HUMAN, Save


class Session:
    def __init__(self, match: Match[Any], save: Save, store: Callable[[Save], None]) -> None:
        self.match, self.save, self._store = match, save, store
        self.draft = list(save.draft)
        self._drafted = match.preview(self.draft)

    @classmethod
    def start(
        cls, game: str, players: Sequence[str], setup: Setup, store: Callable[[Save], None], kind: str = ""
    ) -> Self:
        seed = fresh_seed()
        return cls.adopt(new_match(game, seed, **setup), seed, players, store, kind)

    @classmethod
    def adopt(
        cls, match: Match[Any], seed: int, players: Sequence[str], store: Callable[[Save], None], kind: str = ""
    ) -> Self:
        """Play on from a match whose draws follow `seed`."""
        save = Save(
            id=os.urandom(8).hex(),
            game=match.game.name,
            players=list(players),
            time=0,
            record="",
            seed=f"{seed:x}",
            kind=kind,
        )
        session = cls(match, save, store)
        session._changed()
        return session

    @classmethod
    def resume(cls, text: str, store: Callable[[Save], None]) -> Self:
        save = Save.parse(text)
        if HUMAN not in save.players or not set(save.players) <= {HUMAN, *LEVELS}:
            raise damaged()
        try:
            return cls(load_match(save.record, int(save.seed, 16)), save, store)
        except IllegalMove as error:
            raise BadRecord(str(error)) from error

    @property
    def shared(self) -> bool:
        """Two people on one device."""
        return set(self.save.players) == {HUMAN}

    @property
    def seat(self) -> int:
        """The seat whose view is shown."""
        return self.match.to_move if self.shared else self.save.players.index(HUMAN)

    @property
    def computer_to_move(self) -> bool:
        return self.match.result is None and self.match.to_move != self.seat

    @property
    def computer_seed(self) -> int:
        """Not made from the seed of the draws, of which the computer must know nothing."""
        return int.from_bytes(self.save.id.encode())

    def scene(self) -> Scene[Any]:
        match, seat = self.match, self.seat
        deciding = match.result is None and not self.computer_to_move
        return Scene(
            game=match.game,
            view=self._drafted.view if deciding else match.view(seat),
            events=match.events(seat) + self._drafted.events,
            names=names_of(match.game, self.save.players),
            levels=tuple(level_name(player) if player in LEVELS else "" for player in self.save.players),
            deciding=deciding,
            shared=self.shared,
            draft=tuple(self.draft),
            drafted_events=self._drafted.events,
            look=self.look if deciding else None,
        )

    def look(self, moves: Sequence[str]) -> Preview[Any]:
        """Where these moves would lead if they were the draft."""
        return self.match.preview(moves)

    def redraft(self, moves: Sequence[str]) -> None:
        """Replace the draft, or raise `IllegalMove` and change nothing."""
        if self.computer_to_move:
            raise IllegalMove(_("Wait for the computer to finish its turn."))
        self._drafted = self.match.preview(moves)
        self.draft = list(moves)
        self._changed()

    def add(self, move: str) -> None:
        self.redraft([*self.draft, move])

    def undo(self) -> None:
        self.redraft(self.draft[:-1])

    def confirm(self) -> None:
        self.play(*self.draft)

    def play(self, *moves: str) -> None:
        """For good, in place of any draft."""
        self.match.preview(moves)
        for move in moves:
            self.match.play(move)
        self._settled()

    def resign(self) -> None:
        self.match.resign(self.seat)
        self._settled()

    def rematch_players(self) -> list[str]:
        return [self.save.players[1 - seat] for seat in SEATS]

    def _settled(self) -> None:
        self.draft = []
        self._drafted = self.match.preview([])
        self._changed()

    def _changed(self) -> None:
        """Saves before anything is shown."""
        now = time.time_ns() // 1_000_000
        self.save = replace(self.save, record=self.match.record(), result=self.match.result, draft=self.draft, time=now)
        self._store(self.save)
