"""The streak of days, through travel and wrong clocks."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest

from page.play import puzzle_standing as module
from page.play.puzzle_standing import keep_puzzle_log, puzzle_log, puzzle_standing
from tests.page.storage import Profile

GAME, START = "zenshinken", 740_000


@pytest.fixture
def come(monkeypatch):
    """Opens the page when the clock shows this day, and solves the daily if it is not solved."""

    def on_day(profile, day, solve=True):
        monkeypatch.setattr(module, "today", lambda: date.fromordinal(START + day))
        if solve and not puzzle_standing(profile.store, GAME).daily_solved:
            log = puzzle_log(profile.store, GAME).visited(START + day)
            keep_puzzle_log(profile.store, GAME, replace(log, dailies={**log.dailies, str(START + day): [1, 0, 0]}))
        return puzzle_standing(profile.store, GAME)

    return on_day


def test_one_day_off_keeps_a_streak_and_two_end_it(come):
    profile = Profile()
    assert [come(profile, day).streak for day in (0, 1, 3, 4)] == [1, 2, 3, 4]
    assert [come(profile, day, solve=False).streak for day in (5, 6, 7)] == [4, 4, 0]
    assert come(profile, 7)[:3] == (True, 1, 4)


def test_a_date_that_is_lived_twice_counts_once(come):
    profile = Profile()
    assert [come(profile, day).streak for day in (0, 1, 2, 1, 2, 3)] == [1, 2, 3, 3, 3, 4]


def test_a_look_at_the_page_with_a_wrong_clock_changes_nothing(come):
    profile = Profile()
    for day in (0, 1, 2):
        come(profile, day)
    for wrong in (-4000, -2, 9, 4000):
        come(profile, wrong, solve=False)
    assert come(profile, 3)[:3] == (True, 4, 4)


@pytest.mark.parametrize("seed", range(60))
def test_a_player_who_comes_daily_keeps_the_streak_through_travel_or_a_wrong_clock(come, seed):
    rng, profile, day, kept = Random(seed), Profile(), 0, 0
    for _spell in range(4):
        for _day in range(rng.randint(2, 5)):
            streak = come(profile, day).streak
            assert kept <= streak
            day, kept = day + 1, streak
        error = rng.choice([-1, 1]) * rng.choice([1, 1, 2, 3, 7, 365, 9000])  # An error of one day is also a journey.
        for _day in range(rng.randint(1, 12)):
            come(profile, day + error)
            day += 1
        assert come(profile, day, solve=False).streak >= kept


@pytest.mark.parametrize("seed", range(30))
def test_with_a_true_clock_a_streak_is_the_days_solved_since_two_were_missed_on_all_devices(come, seed):
    rng, profiles, expected, last = Random(seed), [Profile(), Profile()], 0, -9
    for day in range(40):
        if devices := [profile for profile in profiles if rng.random() < 0.45]:
            expected, last = expected + 1 if day - last <= 2 else 1, day
        for profile in devices:
            come(profile, day)
    for _twice in range(2):
        profiles[0].restore(profiles[1].back_up())
        assert come(profiles[0], last, solve=False).streak == expected
