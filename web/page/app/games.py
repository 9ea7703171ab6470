"""The page's only list of games. Each is imported when it is first needed."""

from functools import cache

from fudaba.games import GAMES
from page.plugin import GamePage


@cache
def page_of(game: str) -> GamePage:
    match game:
        case "zenshinken":
            from page.zenshinken.plugin import BoutPage

            return BoutPage()
        case "twinkle-master":
            from page.twinkle.plugin import BattlePage

            return BattlePage()
    raise LookupError(game)


def address_of_code(pasted: str) -> str | None:
    return next(filter(None, (page_of(game).address_of_code(pasted) for game in GAMES)), None)
