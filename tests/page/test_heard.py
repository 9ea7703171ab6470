"""A rival does not repeat its last match, and a tip is given once."""

from dataclasses import replace

import pytest

from fudaba import new_match, opponent, set_language
from fudaba.twinkle.journey import NIGHT
from page.journey.heard import Tips, heard_before, remember_lines
from page.play.players import YOU, rival_in, rival_player, seated
from page.play.saving import new_save
from page.twinkle.tips import tips
from tests.page.storage import Profile
from tests.page.tapping import Fingers, whole_turn

GAME, LEO = NIGHT.game, NIGHT.rivals["leo"]
FIRST = new_save(GAME, seated(1, rival_player(GAME, LEO, "casual")), {})
SECOND = replace(FIRST, id="another")


def test_a_save_knows_its_rival():
    assert (rival_in(FIRST), rival_in(new_save(GAME, [YOU, YOU], {}))) == (LEO, None)


def test_a_matchs_lines_count_from_the_next_match_on_so_a_reload_at_its_result_changes_nothing():
    profile, (one, other) = Profile(), NIGHT.script["leo", "lost"]
    remember_lines(profile.store, FIRST, LEO, [one])
    assert [heard_before(profile.store, save, LEO) for save in (FIRST, SECOND)] == [[], [one.en]]
    remember_lines(profile.store, SECOND, LEO, [other])
    store = profile.reload().store
    assert [heard_before(store, save, LEO) for save in (SECOND, FIRST)] == [[one.en], [other.en]]
    assert heard_before(store, FIRST, NIGHT.rivals["aries"]) == []


@pytest.mark.parametrize("text", ["{", "[]", "{}", '{"match":1,"said":3}'])
def test_what_cannot_be_read_was_not_heard(text):
    assert heard_before(Profile({f"heard:{GAME}/leo": text}).store, FIRST, LEO) == []


def test_a_tip_stays_until_the_next_move_and_never_comes_back():
    store, both = Profile().store, {"a": "A", "b": "B"}
    giver = Tips(store, GAME)
    assert [giver.first_new(both, steps) for steps in (1, 1, 2)] == ["A", "A", "B"]
    assert Tips(store, GAME).first_new(both, 2) == "B"
    assert giver.first_new(both, 3) == ""


@pytest.mark.parametrize(("language", "longest"), [("en", 58), ("ja", 27)])
def test_every_tip_comes_up_in_battles_and_fits_a_line(language, longest):
    set_language(language)
    found = {}
    for seed in range(30):
        match, player = new_match(GAME, seed), opponent("random", seed)
        while match.result is None and len(found) < 7:
            moves = whole_turn(match, player)
            for length in (0, 2):
                found |= tips(Fingers.at(match, moves[:length]).turn())
            for move in moves:
                match.play(move)
    assert set(found) == {"optional", "fading", "locked", "sick", "round", "ability", "signs"}
    assert max(map(len, found.values())) <= longest
