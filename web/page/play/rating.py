"""Which matches are rated, what one does to the rating, and the opponent that follows it."""

from dataclasses import replace

from fudaba import BadRecord
from fudaba.core.events import points
from fudaba.core.record import Record
from fudaba.games import game_named
from fudaba.opponents import LEVELS, rating
from fudaba.opponents.dial import setting_of
from fudaba.opponents.even import even_strength
from page.play.players import Player, Role, own_seat, players_in
from page.storage.ratings import RATINGS, Standing
from page.storage.saves import HUMAN, Save
from page.storage.store import Store


def standing(store: Store, game: str) -> Standing:
    """Quick enough for any draw. A player has a rating to show only if it has any `matches`."""
    return store.get(RATINGS, game) or Standing()


def even_opponent(store: Store, game: str) -> Player:
    return Player(Role.COMPUTER, f"{even_strength(game_named(game).ratings, standing(store, game).rating):.2f}")


def with_opponents_rating(save: Save) -> Save:
    """A new match that is rated notes its opponent's figure, so that no later scale, deck or ruling can change it."""
    computer = _plain_computer(save)
    setting = computer and setting_of(computer.name)
    return replace(save, against=rating(save.game, setting.strength)) if setting and _is_standard(save) else save


def rated_against(save: Save) -> int | None:
    """The computer's rating, if the match is of a rated kind."""
    if (computer := _plain_computer(save)) is None:
        return None
    if save.against:
        return save.against
    first_ratings = dict(zip(LEVELS, game_named(save.game).first_ratings, strict=False))
    return first_ratings.get(computer.name) if _is_standard(save) else None


def count_result(store: Store, save: Save) -> None:
    """Call as a match ends, so that its result and the next Even match need not wait for the history."""
    before, against, seat = standing(store, save.game), rated_against(save), own_seat(players_in(save))
    if save.result is None or against is None or seat is None or before.last == save.id:
        return
    if after := before.after(save.id, against, points(save.result, seat), hinted=bool(save.hints)):
        store.put(RATINGS, save.game, after)


def _plain_computer(save: Save) -> Player | None:
    """The opponent in an ordinary match, if it is the computer as itself."""
    players = players_in(save)
    computers = (each for each in players if each.role is Role.COMPUTER and not each.persona)
    return None if save.kind or own_seat(players) is None else next(computers, None)


def _is_standard(save: Save) -> bool:
    game = game_named(save.game)
    try:
        return game.is_standard(game.as_read(Record.parse(save.record).setup), save.players.index(HUMAN))
    except (ValueError, BadRecord, LookupError, TypeError):  # A stored setup may be damaged in any way.
        return False
