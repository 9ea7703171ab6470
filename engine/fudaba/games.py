"""The games by name, and the ways to start or reopen a match of one."""

from importlib import import_module
from typing import Any

from fudaba.core.chance import Chance, seeded
from fudaba.core.errors import BadRecord, BadSetup
from fudaba.core.game import Game
from fudaba.core.locales import _
from fudaba.core.match import Match
from fudaba.core.record import Record
from fudaba.formats.cardfile import Cells, Mistake

# Imported on first use, so that one game does not pay for another's start-up.
GAMES = {"zenshinken": "fudaba.zenshinken", "twinkle-master": "fudaba.twinkle"}


def game_named(name: str) -> Game[Any]:
    if name not in GAMES:
        raise BadSetup(_("There is no game called “{name}”. Choose from: {names}.", name=name, names=", ".join(GAMES)))
    game: Game[Any] = import_module(GAMES[name]).GAME
    return game


def new_match(game: str, seed: int | None = None, *, chance: Chance | None = None, **setup: Any) -> Match[Any]:
    """Start a match. Draws follow `chance` if it is given, or else `seed`."""
    return Match.start(game_named(game), setup, chance or seeded(seed))


def load_match(record: str | bytes, seed: int | None = None, *, chance: Chance | None = None) -> Match[Any]:
    """Reopen a record, or a record's file. With the original seed, later draws fall as they would have."""
    parsed = Record.parse(record)
    try:
        return Match.replay(game_named(parsed.game), parsed, chance or seeded(seed))
    except BadSetup as error:
        raise BadRecord(_("The record cannot be set up: {cause}", cause=error)) from error


def read_cards(game: str, file: bytes | str) -> list[Cells]:
    """Read the contents of a card-set file, for the `cards` keyword of `new_match`."""
    return game_named(game).card_format.read(file)


def read_any_cards(file: bytes | str) -> tuple[Game[Any], list[Cells]]:
    """Like `read_cards`, for whichever game the file's columns fit best."""
    game, text = _game_and_text(file)
    return game, game.card_format.read(text)


def read_unfinished_cards(file: bytes | str) -> tuple[Game[Any], list[Cells], list[Mistake]]:
    """Like `read_any_cards`, but a set with mistaken cells or the wrong number of cards comes back to be mended."""
    game, text = _game_and_text(file)
    return game, *game.card_format.read_unfinished(text)


def _game_and_text(file: bytes | str) -> tuple[Game[Any], str]:
    from fudaba.formats.spreadsheet import header_of, text_of

    text = text_of(file)

    def columns_found(game: Game[Any]) -> int:
        headings = game.card_format.headings()
        return len(headings.named_in(header_of(text, headings).cells) & {*game.card_format.columns})

    return max(map(game_named, GAMES), key=columns_found), text
