"""A daily's result as a few lines to send. They tell how it went, and nothing of the position."""

from datetime import date

from fudaba.games import game_named
from fudaba.puzzles.book import daily
from page.play.puzzle_standing import puzzle_log, puzzle_standing
from page.puzzles.locales import _
from page.puzzles.progress import Help
from page.puzzles.words import grade_name, streak_text
from page.storage.store import Store

_MOST_SQUARES = 5


def result_lines(store: Store, game: str, day: int) -> list[str]:
    result, streak = puzzle_log(store, game).daily(day), puzzle_standing(store, game).streak
    title = _("Fudaba: {game} daily puzzle", game=game_named(game).title())
    if result.help:
        sign, how = ("💡", _("Solved with a hint")) if result.help == Help.HINT else ("👀", _("Solved after a peek"))
    else:
        sign, how = "", _("Solved on try {n}", n=result.misses + 1) if result.misses else _("Solved first try")
    return [
        title,
        f"{date.fromordinal(day).isoformat()} · {grade_name(daily(game, day).grade)}",
        f"{'🟥' * min(result.misses, _MOST_SQUARES)}{sign}🟩 {how}",
        *([f"🔥 {streak_text(streak)}"] if streak > 1 else []),
    ]
