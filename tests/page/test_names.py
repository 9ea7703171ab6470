"""Two people on one device may give their names."""

import pytest

from fudaba.games import game_named
from page.play.choices import Choices, name_pick
from page.play.interruptions import curtain
from page.play.players import YOU, names_of, pairing, players_in, rival_among, verdict
from page.play.results import counted_level
from page.play.saving import new_save
from page.storage.saves import HUMAN, Save
from tests.page.playing import GAME, reopened
from tests.page.storage import Profile


def saved(first, second):
    choices = Choices(HUMAN, picks={name_pick(0): first, name_pick(1): second})
    return Save.parse(new_save(GAME, choices.players_for(Profile().store, GAME), {}).text())


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (("Aki", "ベン"), ("Aki", "ベン")),
        (("", "  Ben \n Ng\u202e"), ("Novice", "Ben Ng")),
        (("expert", "friend:a@b/c"), ("expert", "friend:a@b/c")),
        (("Aki", "Aki"), ("Aki 1", "Aki 2")),
        (("x" * 99, " "), ("x" * 16, "Master")),
    ],
)
def test_names_come_back_from_a_save_and_reach_the_log_and_the_result(typed, shown):
    session = reopened(saved(*typed).text())
    assert session.shared
    assert session.scene().names == shown
    loser = session.seat
    session.resign()
    scene = session.scene()
    assert scene.tell(scene.events[-1]).startswith(shown[loser])
    assert verdict(scene.game, session.players, session.match.result) == f"{shown[1 - loser]} wins"
    assert pairing(scene.game, session.players) == " v ".join(shown)


def test_a_person_named_after_a_level_is_no_computer():
    save = saved("", "expert")
    assert (rival_among(players_in(save)), counted_level(save)) == (None, None)


def test_a_name_stays_text_on_the_curtain():
    def on_uncover():
        pass

    assert "device to &lt;b&gt;{who}" in curtain(reopened(saved("Aki", "<b>{who}").text()), on_uncover)


def test_without_names_a_save_is_as_it_always_was():
    assert saved("", "").players == ["human", "human"]
    assert names_of(game_named(GAME), [YOU, YOU]) == ("Novice", "Master")
    assert pairing(game_named(GAME), [YOU, YOU]) == "Two people"
