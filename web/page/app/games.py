"""The page's only list of games. Each is imported when it is first needed."""

from functools import cache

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
