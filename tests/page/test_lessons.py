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


def test_a_learner_may_try_anything_but_confirms_only_the_script():
    lesson = Lesson("zenshinken", CHAPTERS[0].values[1])
    session = lesson.session
    with pytest.raises(fudaba.IllegalMove, match="tap Next"):
        session.add("stance 11")
    lesson.read_on()
    session.add("stance 11")
    with pytest.raises(fudaba.IllegalMove, match="goes another way"):
        session.confirm()
