"""Lays out each game's table once, unseen, so that the tap which opens the first real one is answered sooner.

The browser takes longer the first time that it meets a table's fonts, sizes and pictures.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial

from markupsafe import Markup

from fudaba import new_match
from fudaba.core.markup import tag
from fudaba.games import GAMES
from page.app.games import page_of
from page.browser import dom
from page.play.players import YOU
from page.play.session import OtherSide, Session
from page.ui import actions

_MOVES = 10
"""Enough to put cards on both sides of either table."""


def steps(is_at_table: Callable[[], bool]) -> Iterator[Callable[[], object]]:
    """Making the markup and laying it out are separate steps, so that a tap never waits for both."""
    for game in GAMES:
        for step in (sample_table, _lay_out):
            if is_at_table():  # A match must not lose a frame to this.
                return
            yield partial(step, game)


def _lay_out(game: str) -> None:
    dom.lay_out_unseen(sample_table(game))


@cache
def sample_table(game: str) -> Markup:
    match = new_match(game, seed=0)
    for _move in range(_MOVES):
        if match.result:
            break
        match.play(match.view(match.to_move).moves[0])
    session = Session(match, [YOU, YOU], OtherSide())
    table = page_of(game).table(session.scene, lambda sheet: None)
    table.session = session
    with actions.discarded():
        return tag(".match", tag(".stage", table.render(session.scene())))
