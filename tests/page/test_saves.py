"""Sessions, slots and the history, which need no browser."""

import json
from pathlib import Path
from random import Random

import pytest

import fudaba
from fudaba.games import GAMES
from page.history import History
from page.saves import HUMAN, Overtaken, Save, Slot
from page.session import Session
from tests.page.storage import Archive, Shelf, run


def seen(session):
    scene = session.scene()
    return scene.view, scene.events, scene.draft


@pytest.mark.parametrize("game", GAMES)
def test_every_move_is_saved_and_resumes_exactly(game):
    saves, rng = [], Random(1)
    session = Session.start(game, [HUMAN, HUMAN], {}, saves.append)
    for _ in range(60):
        moves = session.scene().view.moves
        session.add(rng.choice(moves)) if moves else session.confirm()
        resumed = Session.resume(saves[-1].text(), lambda save: None)
        assert seen(resumed) == seen(session)


@pytest.mark.parametrize("game", GAMES)
def test_a_draw_that_was_not_saved_falls_the_same_way_again(game):
    saves, rng = [], Random(1)
    session = Session.start(game, [HUMAN, HUMAN], {}, saves.append)
    resumed = Session.resume(saves[0].text(), lambda save: None)
    while session.match.result is None:
        move = rng.choice(session.match.legal_moves())
        session.play(move)
        resumed.play(move)
    assert resumed.match.record() == session.match.record()


def test_nobody_drafts_on_the_computers_turn():
    session = Session.start("zenshinken", [HUMAN, "casual"], {}, lambda save: None)
    assert session.scene().view.seat == 0
    with pytest.raises(fudaba.IllegalMove, match="Wait for the computer"):
        session.add("stance 00")


def test_a_slot_refuses_a_writer_that_has_not_read_the_latest_save():
    shelf = Shelf()
    first, second = Slot(shelf, "zenshinken"), Slot(shelf, "zenshinken")
    session = Session.start("zenshinken", [HUMAN, HUMAN], {}, first.store)
    with pytest.raises(Overtaken):
        Session.start("zenshinken", [HUMAN, HUMAN], {}, second.store)
    assert shelf["match:zenshinken"] == session.save.text()


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 2},
        {"seed": "x"},
        {"draft": ["dance"]},
        {"draft": 1},
        {"players": ["cat", HUMAN]},
        {"record": "{"},
        {"time": "now"},
    ],
)
def test_a_damaged_save_is_refused(damage):
    save = Session.start("zenshinken", [HUMAN, HUMAN], {}, lambda save: None).save
    with pytest.raises(fudaba.BadRecord):
        Session.resume(json.dumps(json.loads(save.text()) | damage), lambda save: None)


@pytest.mark.parametrize("archive_works", [True, False])
def test_the_history_loses_nothing(archive_works):
    shelf = Shelf()
    history = History(shelf, Archive(archive_works))
    saves = [Save(id=str(time), game="zenshinken", players=[HUMAN] * 2, time=time, record="") for time in (2, 1)]
    for text in ["rubbish", *map(Save.text, saves), saves[0].text()]:
        history.add(text)
    run(history.file_away())
    assert run(history.everything()) == (saves, ["rubbish"])
    assert bool(shelf) != archive_works


def test_a_released_save_still_opens():
    session = Session.resume((Path(__file__).parent / "save-1.json").read_text(), lambda save: None)
    assert session.scene().view.phase == "link"
    session.play(*session.draft, "end")
    assert session.match.steps[-1] == "draw shoulder"
