"""Marks, the rating, dailies and streak runs, through reloads, two tabs and backups."""

import json
from datetime import date
from random import Random

import pytest

from fudaba.core.glicko import Rating
from fudaba.games import GAMES
from fudaba.puzzles.book import CYCLE, book
from page.play import puzzle_standing as standing_module
from page.play.puzzle_standing import puzzle_standing
from page.puzzles import progress
from page.puzzles.picking import SAVED_DAYS
from page.puzzles.progress import Help, PuzzleProgress
from page.puzzles.result_text import result_lines
from page.storage.puzzles import FIRST_RATING, PUZZLE_LOGS, Mark, ratings_after
from tests.page.storage import Profile

GAME, MONDAY = "zenshinken", date(2027, 1, 4).toordinal()
FIRST, SECOND, THIRD, *REST = book(GAME)


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    def to(day):
        for module in (progress, standing_module):
            monkeypatch.setattr(module, "today", lambda: date.fromordinal(day))

    to(MONDAY)
    return to


def tab(profile):
    """A new visit, which knows only what is stored."""
    return PuzzleProgress(profile.tab(), GAME)


def standing(profile):
    return puzzle_standing(profile.tab(), GAME)


def test_marks_only_improve():
    profile = Profile()
    tab(profile).miss(FIRST)
    assert tab(profile).mark(FIRST) == Mark.TRIED
    assert [tab(profile).solve(each) for each in (FIRST, SECOND)] == [False, True]
    tab(profile).miss(SECOND)
    assert [tab(profile).mark(each) for each in (FIRST, SECOND, THIRD)] == [Mark.SOLVED, Mark.PERFECT, Mark.NEW]
    assert (standing(profile).solved, standing(profile).perfect) == (2, 1)


@pytest.mark.parametrize("given", [Help.HINT, Help.SOLUTION])
@pytest.mark.parametrize("solved_before", [False, True])
def test_an_aided_solve_is_never_perfect_even_after_a_reload_or_in_another_tab(given, solved_before):
    profile = Profile()
    if solved_before:
        tab(profile).solve(FIRST)
    opened_earlier = tab(profile)
    tab(profile).help(FIRST, given)
    assert not opened_earlier.solve(FIRST)
    assert not tab(profile).solve(FIRST)


def test_only_a_first_try_is_rated_and_the_hint_leaves_it_unrated():
    profile = Profile()
    tab(profile).help(FIRST, Help.HINT)
    tab(profile).solve(FIRST)
    assert standing(profile).rating is None
    tab(profile).solve(SECOND)
    risen = standing(profile).rating
    tab(profile).solve(SECOND)
    tab(profile).miss(SECOND)
    assert standing(profile).rating == risen
    tab(profile).help(THIRD, Help.SOLUTION)
    tab(profile).solve(THIRD)
    assert standing(profile).rating.value < FIRST_RATING.value < risen.value


@pytest.mark.parametrize("strength", [800, 1800])
def test_the_rating_finds_a_players_level_with_new_puzzles_and_leaves_the_coming_dailies_alone(strength):
    rng, marks, given = Random(strength), tab(Profile()), []
    for _puzzle in range(50):
        given.append(puzzle := marks.next_rated())
        solves = rng.random() < Rating(strength).expected_score(Rating(puzzle.rating, 0))
        (marks.solve if solves else marks.miss)(puzzle)
    assert abs(marks.rating.value - strength) < 150
    assert abs(marks.rating.value - 100 - given[-1].rating) < 120
    assert len({each.id for each in given}) == len(given)
    assert all(each.day is None or (each.day - MONDAY) % CYCLE > SAVED_DAYS for each in given)
    assert ratings_after(marks.log.rated)[-1] == marks.rating


def test_a_reload_does_not_change_the_rated_puzzle():
    profile = Profile()
    assert tab(profile).next_rated() is tab(profile).next_rated()


def test_the_next_in_the_list_is_unsolved_and_of_the_same_grade_while_there_is_one():
    marks = tab(Profile())
    marks.solve(SECOND)
    assert marks.next_listed(FIRST) is THIRD
    assert marks.next_listed(book(GAME)[11]) is book(GAME)[36]


def test_a_streak_run_survives_a_reload_gets_harder_and_keeps_its_best():
    profile, given = Profile(), []
    for _puzzle in range(12):
        given.append(tab(profile).streak_puzzle())
        assert tab(profile).streak_puzzle() is given[-1]
        tab(profile).solve(given[-1])
        tab(profile).solve(given[-1])
    assert (tab(profile).climb.score, len({each.id for each in given})) == (12, 12)
    assert given[-1].rating > given[0].rating + 400
    tab(profile).miss(tab(profile).streak_puzzle())
    tab(profile).solve(tab(profile).streak_puzzle())
    assert (tab(profile).climb.score, standing(profile).best_run) == (1, 12)


@pytest.mark.parametrize("stumble", [PuzzleProgress.miss, lambda marks, puzzle: marks.help(puzzle, Help.HINT)])
def test_no_reload_other_tab_or_backup_takes_back_the_end_of_a_run(stumble):
    profile = Profile()
    playing = tab(profile)
    puzzle, backup = playing.streak_puzzle(), profile.back_up()
    stumble(tab(profile), puzzle)
    profile.restore(backup)
    playing.solve(puzzle)
    assert (tab(profile).climb, standing(profile).best_run) == ((1, 0, 1), 0)


def test_a_daily_counts_for_the_date_on_which_it_was_opened(set_day):
    profile = Profile()
    overnight = tab(profile)
    set_day(MONDAY + 1)
    overnight.solve(overnight.daily)
    assert standing(profile)[:2] == (False, 1)
    tab(profile).solve(tab(profile).daily)
    assert standing(profile)[:2] == (True, 2)
    set_day(MONDAY + CYCLE)
    assert tab(profile).daily is overnight.daily
    assert standing(profile)[:3] == (False, 0, 2)


def test_the_shared_result_tells_of_misses_and_help_up_to_the_first_solve(set_day):
    profile = Profile()
    tab(profile).solve(tab(profile).daily)
    tab(profile).miss(tab(profile).daily)
    assert result_lines(profile.tab(), GAME, MONDAY)[1:] == ["2027-01-04 · Easy", "🟩 Solved first try"]
    set_day(MONDAY + 1)
    puzzle = tab(profile).daily
    tab(profile).miss(puzzle)
    tab(profile).help(puzzle, Help.HINT)
    tab(profile).solve(puzzle)
    assert result_lines(profile.tab(), GAME, MONDAY + 1)[2:] == ["🟥💡🟩 Solved with a hint", "🔥 2-day streak"]


@pytest.mark.parametrize("seed", range(8))
def test_two_devices_agree_after_swapping_backups_and_count_nothing_twice(seed, set_day):
    rng, profiles, solved = Random(seed), [Profile(), Profile()], set()
    for step in range(24):
        set_day(MONDAY + step // 4)
        marks = tab(profile := rng.choice(profiles))
        puzzle = marks.streak_puzzle() if rng.random() < 0.2 else rng.choice([marks.daily, *REST[:6]])
        if rng.random() < 0.6:
            marks.solve(puzzle)
            solved.add(puzzle.id)
        else:
            marks.miss(puzzle)
        if rng.random() < 0.15:
            profile.restore(rng.choice(profiles).back_up())
    backups = [profile.back_up() for profile in profiles]
    assert not any(profile.restore(backup).kept_both for profile in profiles for backup in backups * 2)
    ours, theirs = (tab(profile).log for profile in profiles)
    assert ours == theirs
    assert standing(profiles[0]).solved == len(solved)
    assert Rating(*ours.rating) == ratings_after(ours.rated)[-1]


def test_the_first_versions_marks_are_migrated_and_left_as_they_were():
    old = {
        f"puzzle:{GAME}:{puzzle.id}": json.dumps({"mark": mark, "time": 1798896804552, "day": 739983})
        for puzzle, mark in ((FIRST, "perfect"), (SECOND, "solved"), (THIRD, "tried"))
    }
    profile = Profile(old | {"puzzle:twinkle-master:2b0089": '{"mark": "solved"}'})
    assert [puzzle_standing(profile.store, game).solved for game in GAMES] == [2, 1]
    assert not tab(profile).solve(THIRD)
    marks = profile.tab().get(PUZZLE_LOGS, GAME).marks
    assert marks == {FIRST.id: "perfect", SECOND.id: "solved", THIRD.id: "solved"}
    assert old.items() <= profile.everything().items()


@pytest.mark.parametrize("text", ["", "{", "[]", '{"mark": []}', '{"mark": "perfect", "time": "x"}', '{"x": 1}'])
def test_a_damaged_mark_counts_as_new(text):
    assert tab(Profile({f"puzzle:{GAME}:{FIRST.id}": text})).mark(FIRST) == Mark.NEW


@pytest.mark.parametrize(
    "fields",
    [
        {"format": 3},
        {"marks": {"a": "best"}},
        {"rated": {"a": [0, 1]}},
        {"rated": {"a": [0, 9, 900]}},
        {"rating": [1000, 0, 0]},
        {"dailies": {"x": [1, 0, 0]}},
        {"dailies": {"5": "abc"}},
        {"excused": {}},
        {"climb": [1, -1, 0]},
        {"best_climb": "9"},
    ],
)
def test_progress_that_cannot_be_read_is_kept_and_new_progress_goes_beside_it(fields):
    profile = Profile({f"puzzles:{GAME}": (text := json.dumps({"format": 2} | fields))})
    for puzzle in (FIRST, SECOND):
        tab(profile).solve(puzzle)
    assert (standing(profile).solved, profile.everything()[f"puzzles:{GAME}"], len(profile.everything())) == (
        2,
        text,
        2,
    )
