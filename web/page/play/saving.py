"""Matches that are kept as saves: starting one, going on with one, and taking one in from a record."""

import os
import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from fudaba import BadRecord, IllegalMove, Match, load_match, new_match
from fudaba.core.chance import fresh_seed
from fudaba.core.game import Setup
from fudaba.formats.stored import damaged
from fudaba.opponents.dial import setting_of
from page.play.players import YOU, Player, Role, players_in
from page.play.rating import with_opponents_rating
from page.play.session import OtherSide, Session
from page.storage.kind import now
from page.storage.saves import IMPORTED, Save


def new_save(game: str, players: Sequence[Player], setup: Setup, kind: str = "") -> Save:
    seed = fresh_seed()
    return with_opponents_rating(save_of(new_match(game, seed, **setup), players, kind, seed))


def save_of(match: Match[Any], players: Sequence[Player], kind: str, seed: int = 0) -> Save:
    """The match's draws must follow `seed`."""
    return Save(
        id=os.urandom(8).hex(),
        game=match.game.name,
        players=[player.stored for player in players],
        time=now(),
        record=match.record(),
        result=match.result,
        seed=f"{seed:x}",
        kind=kind,
    )


def imported(record: str | bytes) -> Save:
    """Raises `BadRecord`. The same match always gets the same id, so that importing it twice keeps one."""
    save = save_of(load_match(record), [YOU, YOU], IMPORTED)
    return replace(save, id=f"{zlib.crc32(save.record.encode()):08x}{zlib.adler32(save.record.encode()):08x}")


def resume(save: Save, other: OtherSide, write: Callable[[Save], None]) -> Session:
    """Raises `BadRecord`."""
    players = players_in(save)
    others = [player for player in players if player.role is not Role.PERSON]
    if others and not (YOU in players and others[0].role is Role.COMPUTER and setting_of(others[0].name)):
        raise damaged()

    def keep(session: Session) -> None:
        match = session.match
        progress = replace(save, record=match.record(), result=match.result, draft=session.draft, time=now())
        write(replace(progress, hints=sorted({*save.hints, *session.hints})))

    try:
        return Session(load_match(save.record, int(save.seed, 16)), players, other, keep, save.draft)
    except IllegalMove as error:
        raise BadRecord(str(error)) from error
