"""A table is laid out unseen in an idle moment."""

import pytest

from fudaba.games import GAMES
from page.app import rehearsal
from page.ui import actions


@pytest.mark.parametrize("game", GAMES)
def test_a_rehearsal_leaves_the_screens_own_actions_as_they_were(game):
    def on_undo():
        pass

    actions.forget()
    actions.tap(on_undo)
    before = dict(actions.taps)
    rehearsal.sample_table.cache_clear()
    assert 'data-act="undo"' in rehearsal.sample_table(game)
    assert actions.taps == before
    assert not actions.fields


def test_it_stops_as_soon_as_a_real_table_is_open():
    at_table = iter([False, True])
    assert len(list(rehearsal.steps(lambda: next(at_table)))) == 1
