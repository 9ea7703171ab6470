"""Sessions, slots and the history, which need no browser."""

import json
from pathlib import Path
from random import Random

import pytest

import fudaba
from fudaba.games import GAMES
from page.session import Session
from page.storage.saves import HUMAN, PRACTICE, Save
from page.storage.slots import Overtaken, Slot, keep_in_history, remove_from_history
from tests.page.storage import Profile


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
    profile = Profile()
    first, second = Slot(profile.store, "zenshinken"), Slot(profile.tab(), "zenshinken")
    session = Session.start("zenshinken", [HUMAN, HUMAN], {}, first.update)
    with pytest.raises(Overtaken):
        Session.start("zenshinken", [HUMAN, HUMAN], {}, second.update)
    assert profile.local.texts["match:zenshinken"] == session.save.text()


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
        {"seed": "f" * 9000},
        {"result": []},
        {"id": "set:1"},
    ],
)
def test_a_damaged_save_is_refused(damage):
    save = Session.start("zenshinken", [HUMAN, HUMAN], {}, lambda save: None).save
    with pytest.raises(fudaba.BadRecord):
        Session.resume(json.dumps(json.loads(save.text()) | damage), lambda save: None)


@pytest.mark.parametrize("database_works", [True, False])
def test_the_history_loses_nothing(database_works):
    profile = Profile()
    profile.database.readable = database_works
    saves = [Save(id=str(time), game="zenshinken", players=[HUMAN] * 2, time=time, record="") for time in (2, 1)]
    for text in ["rubbish", *map(Save.text, saves), saves[0].text()]:
        keep_in_history(profile.store, text)
    assert sorted(profile.reload().history().values(), key=str) == [*saves[::-1], "rubbish"]
    assert bool(profile.local.texts) != database_works


def test_practice_that_is_given_up_leaves_no_row_in_the_history():
    profile = Profile()
    for _ in range(3):
        Session.start("zenshinken", [HUMAN, HUMAN], {}, Slot(profile.store, "zenshinken", True).replace, PRACTICE)
    assert profile.history() == {}


def test_a_deleted_result_does_not_come_back_with_the_next_match():
    profile = Profile()
    slot = Slot(profile.store, "zenshinken")
    Session.start("zenshinken", [HUMAN, HUMAN], {}, slot.replace)
    Session.resume(slot.text, slot.update).resign()
    remove_from_history(profile.store, slot.save.id)
    Session.start("zenshinken", [HUMAN, HUMAN], {}, Slot(profile.store, "zenshinken").replace)
    assert profile.reload().history() == {}


def test_a_released_save_still_opens():
    session = Session.resume((Path(__file__).parent / "save-1.json").read_text(), lambda save: None)
    assert session.scene().view.phase == "link"
    session.play(*session.draft, "end")
    assert session.match.steps[-1] == "draw shoulder"
