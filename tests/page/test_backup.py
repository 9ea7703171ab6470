import json
from pathlib import Path

import pytest

import fudaba
from page import backup
from page.history import History
from page.saves import HUMAN, Save
from page.session import Session
from tests.page.storage import Archive, Shelf, run

RELEASED = (Path(__file__).parent / "backup-1.json").read_bytes()


def save(name, time=1):
    return Save(id=name, game="zenshinken", players=[HUMAN, "casual"], time=time, record="").text()


def browser(past=(), **kept):
    shelf = Shelf({key.replace("_", ":"): text for key, text in kept.items()})
    history = History(shelf, Archive(works=True))
    for text in past:
        history.add(text)
    return shelf, history


def test_restoring_merges_without_loss_and_twice_is_once():
    theirs = browser(
        [save("a", 1), save("b", 9), "rubbish"], match_zenshinken=save("m"), deck_1="x", deck_2="y", theme="dark"
    )
    shelf, history = browser([save("a", 5), save("b", 2)], match_zenshinken=save("n"), deck_1="z", theme="light")
    run(history.file_away())
    content = run(backup.back_up(*theirs)).encode()
    for _twice in range(2):
        run(backup.restore(content, shelf, history))
    saves, unreadable = run(history.everything())
    assert ({each.id: each.time for each in saves}, unreadable) == ({"a": 5, "b": 9, "m": 1}, ["rubbish"])
    assert sorted(shelf[key] for key in shelf.keys("deck:")) == ["x", "y", "z"]
    assert (shelf["match:zenshinken"], shelf["theme"]) == (save("n"), "light")


def test_a_released_backup_still_opens():
    shelf, history = browser()
    assert backup.is_backup(RELEASED)
    run(backup.restore(RELEASED, shelf, history))
    assert Session.resume(shelf["match:zenshinken"], lambda save: None).draft
    assert [fudaba.load_match(each.record).result for each in run(history.everything())[0]] == [0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (RELEASED[:-9], "cut short"),
        (json.dumps(json.loads(RELEASED) | {"fudaba-backup": 2}).encode(), "newer"),
        (json.dumps(json.loads(RELEASED) | {"history": [1]}).encode(), "damaged"),
    ],
    ids=["cut", "newer", "damaged"],
)
def test_a_bad_backup_says_why_and_changes_nothing(content, cause):
    shelf, history = browser()
    with pytest.raises(fudaba.BadRecord, match=cause):
        run(backup.restore(content, shelf, history))
    assert (shelf, run(history.texts())) == ({}, [])


def test_the_better_mark_in_a_puzzle_is_kept():
    tried, solved = (json.dumps({"mark": mark}) for mark in ("tried", "solved"))
    shelf, history = browser(puzzle_a=tried, puzzle_b=solved)
    run(backup.restore(run(backup.back_up(*browser(puzzle_a=solved, puzzle_b=tried))).encode(), shelf, history))
    assert shelf == {"puzzle:a": solved, "puzzle:b": solved}
