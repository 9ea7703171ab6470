"""The engine's only list of games, and the ways to start or reopen a match of one."""

from collections.abc import Callable
from typing import Any, NamedTuple

from fudaba.core.chance import Chance, seeded
from fudaba.core.errors import BadRecord, BadSetup
from fudaba.core.locales import _
from fudaba.core.match import Match
from fudaba.core.record import Record
from fudaba.formats.cardfile import Cells, Reading
from fudaba.plugin import Plugin

AnyGame = Plugin[Any]


class Listing(NamedTuple):
    number: int
    """Stands for the game in an invitation to a friend, so it never changes once it is released."""
    load: Callable[[], AnyGame]
    """Imports the game only when it is needed, so that one game does not slow another's start."""


GAMES: dict[str, Listing] = {}


def _listed(name: str, *, number: int) -> Callable[[Callable[[], AnyGame]], Listing]:
    return lambda load: GAMES.setdefault(name, Listing(number, load))


@_listed("zenshinken", number=0)
def _zenshinken() -> AnyGame:
    from fudaba.zenshinken import GAME

    return GAME


@_listed("twinkle-master", number=1)
def _twinkle_master() -> AnyGame:
    from fudaba.twinkle import GAME

    return GAME


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise BadSetup(_("There is no game called “{name}”. Choose from: {names}.", name=name, names=", ".join(GAMES)))
    return GAMES[name].load()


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


def read_any_cards(file: bytes | str) -> tuple[AnyGame, Reading]:
    """Like `read_cards`, for whichever game the file's columns fit best."""
    game, text = _game_and_text(file)
    return game, game.card_format.read_finished(text)


def read_unfinished_cards(file: bytes | str) -> tuple[AnyGame, Reading]:
    """Like `read_any_cards`, but a set with mistaken cells or the wrong number of cards comes back to be mended."""
    game, text = _game_and_text(file)
    return game, game.card_format.read_unfinished(text)


def _game_and_text(file: bytes | str) -> tuple[AnyGame, str]:
    from fudaba.formats.spreadsheet import header_of, text_of

    text = text_of(file)

    def columns_found(game: AnyGame) -> int:
        headings = game.card_format.headings()
        return len(headings.named_in(header_of(text, headings).cells) & {*game.card_format.columns})

    games = [game for game in map(game_named, GAMES) if game.has_card_sets]
    return max(games, key=columns_found), text
