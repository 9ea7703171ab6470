from itertools import count

import pytest

from fudaba.games import GAMES
from fudaba.puzzles.book import book
from page.puzzles import progress
from page.puzzles.progress import PuzzleProgress
from page.storage.puzzles import PUZZLES, Mark
from tests.page.storage import Profile

FIRST, SECOND, THIRD, *REST = book("zenshinken")


@pytest.fixture
def store(monkeypatch):
    monkeypatch.setattr(progress, "now", count(1).__next__)
    return Profile().store


def test_marks_only_improve_and_each_has_its_own_key(store):
    marks = PuzzleProgress(store, "zenshinken")
    marks.stumble(FIRST)
    assert marks.mark(FIRST) == Mark.TRIED
    marks.solve(FIRST)
    marks.solve(SECOND)
    marks.stumble(SECOND)
    later = PuzzleProgress(store, "zenshinken")
    assert [later.mark(each) for each in (FIRST, SECOND, THIRD)] == [Mark.SOLVED, Mark.PERFECT, Mark.NEW]
    assert set(store.texts(PUZZLES)) == {f"zenshinken:{each.id}" for each in (FIRST, SECOND)}


def test_a_stumble_ends_a_streak(store):
    marks = PuzzleProgress(store, "zenshinken")
    marks.solve(THIRD)
    marks.solve(FIRST)
    assert marks.streak == 2
    marks.stumble(SECOND)
    assert marks.streak == 0


def test_the_next_puzzle_is_unsolved_and_never_the_same(store):
    marks = PuzzleProgress(store, "zenshinken")
    for puzzle in (FIRST, *REST):
        marks.solve(puzzle)
    assert [marks.next_after(each) for each in (None, SECOND, THIRD)] == [SECOND, THIRD, SECOND]
    marks.solve(THIRD)
    assert marks.next_after(SECOND) is None


@pytest.mark.parametrize("game", GAMES)
def test_the_daily_puzzle_is_done_only_on_its_day(store, monkeypatch, game):
    marks = PuzzleProgress(store, game)
    monkeypatch.setattr(progress, "_today", lambda: 5)
    marks.solve(marks.daily)
    assert marks.daily_done
    monkeypatch.setattr(progress, "_today", lambda: 5 + len(marks.puzzles))
    assert marks.is_solved(marks.daily)
    assert not marks.daily_done


@pytest.mark.parametrize("text", ["", "{", "[]", '{"mark": []}', '{"mark": "perfect", "time": "x"}', '{"x": 1}'])
def test_a_damaged_mark_counts_as_new(text):
    store = Profile({f"puzzle:zenshinken:{FIRST.id}": text}).store
    assert PuzzleProgress(store, "zenshinken").mark(FIRST) == Mark.NEW
