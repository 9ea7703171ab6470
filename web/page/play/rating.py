"""Which matches are rated, what one does to the rating, when it is shown, and the opponent that follows it."""

from dataclasses import replace

from markupsafe import Markup

from fudaba import BadRecord
from fudaba.core.events import points
from fudaba.core.markup import tag
from fudaba.core.record import Record
from fudaba.games import game_named
from fudaba.opponents import LEVELS, rating
from fudaba.opponents.dial import setting_of
from fudaba.opponents.even import even_strength
from page.locales import _
from page.play.players import Player, Role, own_seat, players_in
from page.storage.ratings import RATINGS, Standing
from page.storage.saves import HUMAN, Save
from page.storage.store import Store

RESULTS_TO_FIND_LEVEL = 5
"""The first results move a rating by hundreds. Until there are this many, `finding_level` stands in for the figure."""


def standing(store: Store, game: str) -> Standing:
    """Quick enough for any draw."""
    return store.get(RATINGS, game) or Standing()


def level_found(results: int) -> bool:
    """Whether a rating that rests on so many matches or puzzles is shown."""
    return results >= RESULTS_TO_FIND_LEVEL


def change_is_shown(results: int) -> bool:
    """A change needs a figure before it that the player has seen."""
    return level_found(results - 1)


def finding_level(results: int, *, puzzles: bool = False) -> Markup:
    total = RESULTS_TO_FIND_LEVEL
    count = _("{n} of {total} matches", n=results, total=total)
    if puzzles:
        count = _("{n} of {total} puzzles", n=results, total=total)
    pips = tag("span.level-pips", (tag("i", when={"on": place < results}) for place in range(total)), aria_hidden=True)
    return tag("span.finding-level", tag("b", _("Finding your level")), " ", pips, tag("small", count))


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
