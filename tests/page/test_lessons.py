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
    said = [lesson.saying]
    while not lesson.finished:
        if lesson.holding:
            lesson.read_on()
        elif lesson.session.waiting:
            lesson.session.play(lesson.script[len(lesson.match.steps)])
        elif lesson.session.draft and (lesson.session.draft == lesson.wanted() or lesson.session.draft[-1].startswith("stance")):
            lesson.session.confirm()
        else:
            lesson.session.add(lesson.wanted()[len(lesson.session.draft)])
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
    with pytest.raises(fudaba.IllegalMove, match="tap Next"):
        lesson.session.add("stance 11")
    lesson.read_on()
    lesson.session.add("stance 11")
    with pytest.raises(fudaba.IllegalMove, match="goes another way"):
        lesson.session.confirm()
