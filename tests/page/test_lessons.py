import pytest

import fudaba
from page.play.lesson import Lesson
from page.twinkle import lessons as battles
from page.zenshinken import lessons as bouts

TUTORIALS = {"zenshinken": bouts.chapters(), "twinkle-master": battles.chapters()}
CHAPTERS = [pytest.param(game, chapter, id=chapter.title) for game in TUTORIALS for chapter in TUTORIALS[game]]


@pytest.mark.parametrize(("game", "chapter"), CHAPTERS)
def test_a_chapter_is_legal_says_everything_in_order_and_resumes_anywhere(game, chapter):
    lesson = Lesson(game, chapter)
    session, said = lesson.session, [lesson.saying]
    while not lesson.finished:
        if lesson.holding:
            lesson.read_on()
        elif session.waiting:
            session.play(lesson.script[len(lesson.match.steps)])
        elif session.draft and (session.draft == lesson.wanted() or session.draft[-1].startswith("stance")):
            session.confirm()
        else:
            session.add(lesson.wanted()[len(session.draft)])
        said.append(lesson.saying)
        assert Lesson(game, chapter, len(lesson.match.steps)).match.steps == lesson.match.steps or lesson.finished
    assert said == sorted(said)
    assert set(said) == set(range(len(chapter.sayings())))


@pytest.mark.parametrize("game", TUTORIALS)
def test_a_tutorial_ends_with_a_win(game):
    last = TUTORIALS[game][-1]
    assert Lesson(game, last, len(last.steps())).match.result == 0


def test_battle_lessons_show_the_cards_that_a_match_has():
    usual = fudaba.new_match("twinkle-master", 1).setup["cards"]
    assert {chapter.setup["cards"] for chapter in TUTORIALS["twinkle-master"]} == {usual}


def test_the_lesson_on_abilities_defeats_the_card_that_it_says():
    chapter = TUTORIALS["twinkle-master"][3]
    assert Lesson("twinkle-master", chapter, len(chapter.steps())).match.view(0).graveyards[1] == ("procyon",)


def test_a_learner_may_try_anything_but_confirms_only_the_script():
    lesson = Lesson("zenshinken", CHAPTERS[0].values[1])
    session = lesson.session
    with pytest.raises(fudaba.IllegalMove, match="Tap Next"):
        session.add("stance 11")
    lesson.read_on()
    session.add("stance 11")
    with pytest.raises(fudaba.IllegalMove, match="goes another way"):
        session.confirm()


def lines_allowed(lesson, moves=()):
    """Every whole draft that the learner may confirm."""
    session, longer = lesson.session, []
    for move in session.look(moves).view.moves:
        session.draft = [*moves, move]
        if lesson.on_script:
            longer += lines_allowed(lesson, (*moves, move))
    session.draft = []
    return longer or [moves]


def endings(game, chapter, steps=()):
    """The steps of every way through the chapter. Each turn starts from stored progress."""
    lesson = Lesson(game, chapter, len(steps), steps)
    assert lesson.match.steps[: len(steps)] == list(steps)
    done = lesson.match.steps
    if len(done) >= len(lesson.script):
        return [done]
    found = []
    for line in [[lesson.script[len(done)]]] if lesson.session.waiting else lines_allowed(lesson):
        again = Lesson(game, chapter, len(steps), steps)
        while again.holding:
            again.read_on()
        again.session.play(*line)
        found += endings(game, chapter, again.match.steps[: len(lesson.script)])
    return found


@pytest.mark.parametrize(("place", "ways"), list(enumerate([2, 2, 4, 1, 1])))
def test_every_move_that_obeys_a_battle_lesson_leads_to_its_end(place, ways):
    assert len(endings("twinkle-master", TUTORIALS["twinkle-master"][place])) == ways


def test_any_chain_that_the_last_bout_lesson_allows_wins():
    last = TUTORIALS["zenshinken"][-1]
    for steps in endings("zenshinken", last):
        assert Lesson("zenshinken", last, len(steps), steps).match.result == 0


@pytest.mark.parametrize(("game", "chapter"), CHAPTERS)
def test_progress_that_is_only_a_count_opens_wherever_it_falls(game, chapter):
    for count in range(len(chapter.steps())):
        lesson = Lesson(game, chapter, count)
        assert not lesson.match.drawing
        assert lesson.session.waiting or lesson.wanted()
