"""The player's mistakes come back as exercises."""

from datetime import date

import pytest

from fudaba.games import GAMES
from fudaba.opponents.review import decisions
from page.play import exercises, puzzle_standing
from page.play.exercises import gather_exercises, keep_review_and_exercises, note_answer
from page.play.players import YOU
from page.puzzles import mistakes
from page.puzzles.mistakes import Answer, HistoryUnreadable, next_mistake
from page.storage.exercises import EXERCISES
from page.storage.reviewed import keep_review
from page.storage.saves import HISTORY, IMPORTED, PRACTICE
from page.storage.slots import keep_in_history, remove_from_history
from tests.page.mistaken import other_lines, played, reviewed
from tests.page.storage import Profile, run

GAME, START = "zenshinken", 740_000


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    def to(day):
        for module in (exercises, puzzle_standing, mistakes):
            monkeypatch.setattr(module, "today", lambda: date.fromordinal(START + day))

    to(0)
    return to


def choices(game=GAME, seat=0):
    """The decisions of a seat that had another line, by place."""
    found = enumerate(decisions(played(game)))
    return {place: made for place, made in found if made.seat == seat and other_lines(made)}


def review(profile, places, game=GAME, keep=keep_review_and_exercises, **more):
    """A later place is a worse mistake."""
    found = decisions(played(game))
    save, kept = reviewed(game, {place: (other_lines(found[place])[0], 0.1 + place / 200) for place in places}, **more)
    keep_in_history(profile.store, save.text())
    run(keep(profile.store, save, kept))
    return profile


def due(profile, game=GAME):
    return puzzle_standing.puzzle_standing(profile.store, game).exercises_due


ONE = list(choices())[3:4]


@pytest.mark.parametrize("game", GAMES)
def test_the_three_worst_mistakes_come_back_the_next_day_as_they_stood(game, set_day):
    own = choices(game)
    profile = review(Profile(), list(own)[-5:], game)
    assert (due(profile, game), run(next_mistake(profile.store, game))) == (0, None)
    set_day(1)
    for place in reversed(list(own)[-3:]):
        answer = Answer(mistake := run(next_mistake(profile.store, game)))
        assert (answer.question, mistake.played) == (own[place].view, own[place].played)
        for move in mistake.verdict.best:
            assert answer.line is None
            answer.play(move)
        assert answer.line == mistake.verdict.best == tuple(answer.steps[own[place].index :])
        note_answer(profile.store, game, mistake.key, right=True)
    assert due(profile, game) == 0


@pytest.mark.parametrize("more", [{"kind": IMPORTED}, {"kind": PRACTICE}, {"players": (YOU, YOU)}])
def test_a_match_that_may_not_be_the_players_own_gives_none(more):
    assert review(Profile(), ONE, **more).store.texts(EXERCISES) == {}


def test_the_opponents_mistakes_give_none():
    assert review(Profile(), choices(seat=1)).store.texts(EXERCISES) == {}


def test_right_answers_space_an_exercise_out_until_it_is_learnt_and_a_wrong_one_starts_again(set_day):
    profile, came = review(Profile(), ONE), []
    for day in range(60):
        set_day(day)
        if due(profile):
            key = run(next_mistake(profile.store, GAME)).key
            note_answer(profile.store, GAME, key, right=len(came) != 1)
            assert note_answer(profile.store, GAME, key, right=True) is None
            came.append(day)
    assert came == [1, 5, 6, 10, 24]


def test_a_clock_that_was_far_ahead_does_not_put_an_exercise_off(set_day):
    set_day(900)
    profile = review(Profile(), ONE)
    set_day(1)
    assert due(profile) == 1


def test_exercises_go_with_their_match_and_no_other(set_day):
    profile = review(review(Profile(), ONE), ONE, name="a12")
    set_day(1)
    remove_from_history(profile.store, "a1")
    assert (due(profile), run(next_mistake(profile.store, GAME)).save.id) == (1, "a12")
    remove_from_history(profile.store, "a12")
    assert profile.everything() == {}


def test_an_exercise_is_dropped_if_its_match_is_missing_but_not_if_the_history_cannot_be_read(set_day):
    profile = review(Profile(), ONE)
    set_day(1)
    profile.database.readable = False
    with pytest.raises(HistoryUnreadable):
        run(next_mistake(profile.store, GAME))
    profile.database.readable = True
    assert due(profile) == 1
    profile.store.remove(HISTORY, "a1")
    assert (run(next_mistake(profile.store, GAME)), due(profile)) == (None, 0)


def test_old_reviews_count_and_a_backup_neither_doubles_nor_resets_an_exercise():
    ours, theirs = (review(Profile(), ONE, keep=keep_review, name=name) for name in ("a1", "b2"))
    run(gather_exercises(ours.store))
    earlier = ours.back_up()
    note_answer(ours.store, GAME, run(next_mistake(ours.store, GAME)).key, right=True)
    for backup in (earlier, theirs.back_up()):
        ours.restore(backup)
    run(gather_exercises(ours.store))
    assert (due(ours), run(next_mistake(ours.store, GAME)).save.id) == (1, "b2")


def test_the_oldest_exercises_give_way(monkeypatch):
    monkeypatch.setattr(exercises, "MOST_KEPT", 4)
    profile = Profile()
    for name in "abcdef":
        review(profile, ONE, name=name)
    assert [key[0] for key in profile.store.get(EXERCISES, GAME).schedule] == list("cdef")
