"""The fighters' poses and costumes, and that the page asks only for what the build draws."""

import re
from dataclasses import replace
from math import cos, radians, sin

import pytest

import fudaba
from fudaba.zenshinken import events
from fudaba.zenshinken.cards import LANE_BITS, USUAL_LANES, CardSet, Technique
from fudaba.zenshinken.journey import ROAD
from page.play.players import COMPUTERS, YOU, Player, Role, player_from
from page.play.session import OtherSide, Session
from page.zenshinken import poses, ring
from page.zenshinken.table import BoutTable
from page.zenshinken.turn import turn_of
from tools.site import fighters
from tools.site.fighters import body
from tools.site.fighters.poses import POSES, STANCES, STRIKES
from tools.site.fighters.skeleton import PARTS, joints


def scene_of(match, rival="casual"):
    return Session(match, [YOU, player_from(rival)], OtherSide()).scene()


def drawn(scene):
    return BoutTable(lambda: scene, None).render(scene)


def scenes(seeds):
    for seed in seeds:
        match, greedy = fudaba.new_match("zenshinken", seed), fudaba.opponent("greedy", seed)
        while match.result is None:
            match.play(greedy.choose(match.view(match.to_move)))
            yield scene_of(match)


def test_any_marks_have_a_strike_a_block_and_a_stagger_and_every_strike_is_used():
    cards = [Technique("x", "", "X", stance, marks, None) for marks in range(32) for stance in range(4)]
    assert {poses.strike_of(card) for card in cards} == set(STRIKES)
    assert {react(marks) for marks in range(1, 32) for react in (poses.block_of, poses.stagger_of)} <= set(POSES)


def test_no_two_of_the_dojos_cards_share_a_pose():
    cards = fudaba.new_match("zenshinken").view(0).cards.techniques
    assert len({poses.strike_of(card) for card in cards}) == len(cards)


@pytest.mark.parametrize("name", POSES)
def test_a_foot_that_is_put_on_the_floor_reaches_it(name):
    pose, at = POSES[name], joints(POSES[name])
    for side, hip, foot in (("l", 2, pose.lead_foot), ("r", -2, pose.rear_foot)):
        thigh, shin = radians(at[f"{side}t"]), radians(at[f"{side}t"] + at[f"{side}k"])
        across = at["x"] + hip + body.THIGH * cos(thigh) + body.SHIN * cos(shin)
        height = -at["y"] - body.THIGH * sin(thigh) - body.SHIN * sin(shin)
        assert foot[1] > body.ANKLE or (across, height) == pytest.approx(foot, abs=2.5)


def test_a_flip_of_either_digit_moves_the_body():
    stances = [joints(pose) for pose in STANCES.values()]
    for stance, at in enumerate(stances):
        for other in (stances[stance ^ 1], stances[stance ^ 2]):
            assert sum(abs(at[joint] - other[joint]) for joint in at) > 150


def test_every_rival_and_level_has_a_costume_of_its_own():
    match = fudaba.new_match("zenshinken", 1)
    rivals = [*COMPUTERS, *(f"casual@zenshinken/{rival.id}" for rival in ROAD.rivals.values())]
    worn = [ring.costume(scene_of(match, rival), 1) for rival in rivals]
    assert len({fighters.COSTUMES[name] for name in worn}) == len(rivals)
    for other, expected in [(YOU, "master"), (Player(Role.FRIEND, "kota"), "pupil"), (Player(Role.COMPUTER), "master")]:
        scene = replace(scene_of(match), players=(YOU, other))
        assert (ring.costume(scene, 0), ring.costume(scene, 1)) == ("stray", expected)


def test_the_table_uses_only_parts_and_poses_that_are_drawn():
    assert tuple(part.name for part in PARTS) == ring.PARTS
    html = "".join(map(drawn, scenes([1])))
    assert set(re.findall(r"#(f-[\w-]+)", html)) <= set(re.findall(r'id="([\w-]+)"', fighters.parts().decode()))
    assert set(re.findall(r" ((?:in|as|of)-[\w-]+)", html)) <= set(re.findall(r"\.([\w-]+){", fighters.styles()))


def test_a_hit_staggers_a_guard_blocks_and_the_next_turn_finds_both_in_their_stances():
    seen = set()
    for scene in scenes([1, 2]):
        last, view = scene.events[-1], scene.view
        posed = [ring.pose(scene, turn_of(scene), seat) for seat in (0, 1)]
        if isinstance(last, events.EndedTurn):
            assert posed == [f"stance-{stance}" for stance in view.stances]
        elif isinstance(last, events.Played) and last.against:
            assert posed[last.seat] == poses.strike_of(view.cards[last.card])
            seen.add((bool(last.through), posed[1 - last.seat].partition("-")[0]))
    assert seen == {(True, "struck"), (False, "block")}


def test_a_winning_card_is_never_called_blocked():
    won = (scene for scene in scenes(range(40)) if scene.view.ending == events.PLAYED_OUT)
    scene = next(scene for scene in won if not scene.events[-2].through)
    html = drawn(scene)
    assert all(shown in html for shown in ("Final blow!", "in-won", "in-lost"))
    assert not re.search("blocked|stopped", html + scene.tell(scene.events[-2]), re.IGNORECASE)


def test_an_outer_lane_is_named_only_where_the_cards_use_it():
    scene = scene_of(fudaba.new_match("zenshinken", 1))
    assert "outer-lane" not in drawn(scene)
    cards = CardSet(replace(card, lanes=USUAL_LANES | LANE_BITS["top"]) for card in scene.view.cards.techniques)
    html = drawn(replace(scene, view=replace(scene.view, cards=cards)))
    assert ("Top lane" in html, "Bottom lane" in html) == (True, False)


def test_the_end_of_a_bout_gives_its_margin_and_a_played_card_leaves_a_gap_among_the_unseen():
    scene = list(scenes([1]))[-1]
    view, table = scene.view, BoutTable(lambda: scene, None)
    left = sum(view.hand_sizes) + sum(view.deck_sizes)
    assert re.match(rf"{scene.names[1 - view.result]} .* {left} card", table.prompt(scene))
    assert "All played" in drawn(scene)
    assert table.aside(scene).count('"gone"') == 16 - len(view.unseen)
