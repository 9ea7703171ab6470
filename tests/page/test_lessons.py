from importlib import import_module

import pytest

import fudaba
from page.glossary import explained
from page.lesson import Lesson
from page.markup import tag
from page.table import PACKAGES
from page.zenshinken.terms import terms

CHAPTERS = [
    pytest.param(game, chapter, id=chapter.title)
    for game, package in PACKAGES.items()
    for chapter in import_module(f"{package}.lessons").chapters()
]


@pytest.mark.parametrize(("game", "chapter"), CHAPTERS)
def test_a_chapter_is_legal_says_everything_in_order_and_resumes_anywhere(game, chapter):
    lesson = Lesson(game, chapter)
    said = [lesson.saying]
    while not lesson.finished:
        if lesson.holding:
            lesson.read_on()
        elif lesson.computer_to_move:
            lesson.play(lesson.script[len(lesson.match.steps)])
        elif lesson.draft and (lesson.draft == lesson.wanted() or lesson.draft[-1].startswith("stance")):
            lesson.confirm()
        else:
            lesson.add(lesson.wanted()[len(lesson.draft)])
        said.append(lesson.saying)
        assert Lesson(game, chapter, len(lesson.match.steps)).match.steps == lesson.match.steps or lesson.finished
    assert said == sorted(said)
    assert set(said) == set(range(len(chapter.sayings())))


@pytest.mark.parametrize("game", PACKAGES)
def test_a_tutorial_ends_with_a_win(game):
    last = import_module(f"{PACKAGES[game]}.lessons").chapters()[-1]
    assert Lesson(game, last, len(last.steps())).match.result == 0


def test_a_learner_may_try_anything_but_confirms_only_the_script():
    lesson = Lesson("zenshinken", CHAPTERS[0].values[1])
    with pytest.raises(fudaba.IllegalMove, match="tap Next"):
        lesson.add("stance 11")
    lesson.read_on()
    lesson.add("stance 11")
    with pytest.raises(fudaba.IllegalMove, match="goes another way"):
        lesson.confirm()


def test_terms_become_buttons_in_text_only():
    html = explained(terms, tag("p", "A clean hit below <high>", title="clean hit"))
    assert html.count("<button") == 2
    assert 'title="clean hit"' in html
    assert ">high</button>&gt;" in html
