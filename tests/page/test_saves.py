"""Sessions, slots and the history, which need no browser."""

import json
from pathlib import Path
from random import Random

import pytest

import fudaba
from fudaba.games import GAMES
from page.play.players import YOU, Player, Role
from page.play.saving import new_save
from page.storage.saves import HUMAN, PRACTICE, Save
from page.storage.slots import Overtaken, keep_in_history, remove_from_history
from tests.page.playing import go_on, reopened, start
from tests.page.storage import Profile


def seen(session):
    scene = session.scene()
    return scene.view, scene.events, scene.draft


@pytest.mark.parametrize("game", GAMES)
def test_every_move_is_saved_and_resumes_exactly(game):
    saves, rng = [new_save(game, [YOU, YOU], {})], Random(1)
    session = reopened(saves[0].text(), saves.append)
    for _ in range(60):
        moves = session.scene().view.moves
        session.add(rng.choice(moves)) if moves else session.confirm()
        resumed = reopened(saves[-1].text())
        assert seen(resumed) == seen(session)


@pytest.mark.parametrize("game", GAMES)
def test_a_draw_that_was_not_saved_falls_the_same_way_again(game):
    saves, rng = [new_save(game, [YOU, YOU], {})], Random(1)
    session = reopened(saves[0].text(), saves.append)
    resumed = reopened(saves[0].text())
    while session.match.result is None:
        move = rng.choice(session.match.legal_moves())
        session.play(move)
        resumed.play(move)
    assert resumed.match.record() == session.match.record()


def test_nobody_drafts_on_the_computers_turn():
    session = reopened(new_save("zenshinken", [YOU, Player(Role.COMPUTER, "casual")], {}).text())
    assert session.scene().view.seat == 0
    with pytest.raises(fudaba.IllegalMove, match="Wait for your opponent"):
        session.add("stance 00")


def test_a_slot_refuses_a_writer_that_has_not_read_the_latest_save():
    profile = Profile()
    start(profile)
    first, second = go_on(profile), go_on(profile)
    first.play("stance 00")
    with pytest.raises(Overtaken):
        second.play("stance 11")
    assert go_on(profile).match.steps[-1] == "stance 00"


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 3},
        {"hints": 1},
        {"hints": ["x"]},
        {"against": -5},
        {"against": 10**400},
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
    save = start(Profile())
    with pytest.raises(fudaba.BadRecord):
        reopened(json.dumps(json.loads(save.text()) | damage))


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
        start(profile, PRACTICE)
    assert profile.history() == {}


def test_a_deleted_result_does_not_come_back_with_the_next_match():
    profile = Profile()
    save = start(profile)
    go_on(profile).resign()
    remove_from_history(profile.store, save.id)
    start(profile)
    assert profile.reload().history() == {}


def test_a_released_save_still_opens():
    session = reopened((Path(__file__).parent / "save-1.json").read_text())
    assert session.scene().view.phase == "link"
    session.play(*session.draft, "end")
    assert session.match.steps[-1] == "draw shoulder"
