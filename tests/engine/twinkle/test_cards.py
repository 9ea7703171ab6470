"""The built-in set: what it must cover, and a short story of what is special about each card."""

from collections import Counter
from itertools import permutations

import pytest

from fudaba.twinkle import cards
from fudaba.twinkle.effects import CURE, ENEMY_EFFECTS, LOCK
from tests.engine.twinkle.positions import POKE, STARLIGHT, ZODIAC_CARDS, Table, built_in, card, crowd, having

SKILLS = [skill for each in STARLIGHT for skill in each.skills]
ABILITIES = [each.ability for each in STARLIGHT if each.ability]
SPEND = "spend front 1: damage 20, any 1"


def test_there_are_twelve_named_and_pictured_cards_of_each_attribute():
    assert Counter(each.attribute for each in STARLIGHT) == dict.fromkeys(cards.ATTRIBUTES, 12)
    assert len({each.portrait for each in STARLIGHT} - {""}) == 36
    assert {len(each.skills) for each in STARLIGHT} == {2, 3}
    assert max(len(each.name.en) for each in STARLIGHT) <= 12
    names = [*(part.name for part in (*STARLIGHT, *SKILLS, *ABILITIES)), *(each.title for each in STARLIGHT)]
    assert len({name.en for name in names} - {""}) == len({name.ja for name in names} - {""}) == len(names)


def test_each_attribute_plays_its_part():
    def main_skills(attribute):
        return [STARLIGHT[card_id].skills[0] for card_id in STARLIGHT.of_attribute[attribute]]

    assert {skill.row for skill in main_skills("attack")} == {0}
    assert {skill.row for skill in main_skills("magic")} == {1}
    assert all(any(skill.effect for skill in STARLIGHT[card_id].skills) for card_id in STARLIGHT.of_attribute["trick"])


def test_the_set_covers_every_attack_effect_and_kind_of_support():
    assert {skill.behaviour.reach.phrase for skill in SKILLS} >= {
        *(reach.phrase for reach in cards.ENEMY_REACHES),
        *("one ally", "all allies"),
    }
    assert {skill.effect for skill in SKILLS} == {None, CURE, *ENEMY_EFFECTS}
    assert {skill.red for skill in SKILLS if skill.effect} == {False, True}
    assert (
        len({(skill.behaviour.reach, skill.behaviour.powers.traits) for skill in SKILLS if skill.kind == cards.ROUND})
        >= 5
    )


def test_the_set_covers_every_kind_of_ability():
    assert {trait.phrase for ability in ABILITIES for trait, _n in ability.behaviour.powers.traits} >= {
        *(f"immune {effect}" for effect in ("gain star", "lose star", "sick", "lock", "all")),
        *("hidden", "guard # normal", "guard # spend", "block normal", "block spend", "expose #", "extra star"),
    }
    optional = [ability for ability in ABILITIES if ability.optional]
    assert {(bool(each.hp_cost), bool(each.star_cost)) for each in optional} == {(1, 0), (0, 1), (0, 0)}
    assert {each.behaviour.verb for each in optional} == {cards.DAMAGE, cards.HEAL, cards.BOOST}
    assert any(each.team_ability for each in STARLIGHT)


def test_a_lock_costs_three_stars_and_several_cards_cure():
    assert {skill.star_cost + skill.red for skill in SKILLS if skill.effect is LOCK} == {3}
    assert sum(skill.effect == CURE for skill in SKILLS) >= 5


def test_each_card_can_attack_on_arrival_in_beginner_mode():
    for each in STARLIGHT.for_beginners:
        assert any(skill.stars <= 1 and skill.behaviour.verb == cards.DAMAGE for skill in each.skills), each.id


def kinds_of_behaviour(each):
    behaviours = [(use.row, use.behaviour, use.effect) for use in each.uses.values()]
    behaviours += [(None, each.ability.behaviour, None)] if each.ability else []
    return {
        (row, behaviour.reach, behaviour.verb, effect, *(t.keyword for t in behaviour.powers.traits))
        for row, behaviour, effect in behaviours
    }


def test_no_card_does_all_that_another_does():
    assert [(a.id, b.id) for a, b in permutations(STARLIGHT, 2) if kinds_of_behaviour(a) >= kinds_of_behaviour(b)] == []


def test_every_card_has_a_story_below():
    assert {name.split("_")[1] for name in globals() if name.startswith("test_")} >= set(STARLIGHT.by_id)


def acts(card_id, square, *moves, stars=1, allies=None, enemy=None, **state):
    """The card acts, against a full field of 50 HP cards unless the story needs another."""
    own = {square: built_in(card_id, stars, **state), **(allies or {})}
    return Table(own, enemy or crowd()).act(square, *moves)


def attacked(card_id, skill, stars=1):
    """The card stands alone, and is attacked with the skill and its effect if it can be."""
    table = Table({"f1": card(skill)}, {"f1": built_in(card_id, stars)}).act("f1")
    if "skill 1" in table.moves and "effect" in table.play("skill 1").moves:
        table.play("effect")
    return table.enemy("f1")


def lost(piece):
    return ZODIAC_CARDS[piece.card].hp - piece.hp


def hurt(table):
    return {square: 50 - hp for square, hp in table.each("hp").items() if hp < 50}


def test_regulus_roars_so_that_allies_hit_harder_and_cannot_be_locked():
    table = acts("regulus", "f1", "skill 2", stars=2, allies=crowd("f2"), enemy=crowd("f1", acted=True))
    assert hurt(table.act("f2", "skill 1")) == {"f1": 20}
    assert attacked("regulus", f"{POKE}, blue lock").status is None


def test_sirius_bites_the_sick_twice_as_hard():
    assert hurt(acts("sirius", "f1", "skill 1", enemy=crowd("f1"))) == {"f1": 20}
    assert hurt(acts("sirius", "f1", "skill 1", enemy=crowd("f1", status="sick"))) == {"f1": 40}


def test_aldebaran_trades_its_own_hp_for_damage():
    table = acts("aldebaran", "f1", "skill 1 ability", "target f1", "decline", stars=2)
    assert (hurt(table), lost(table.own("f1"))) == ({"f1": 40}, 20)


def test_antares_makes_sick_for_free_and_is_never_sick_itself():
    table = acts("antares", "f1", "skill 1", "target f1", "effect")
    assert (table.enemy("f1").status, table.own("f1").stars) == ("sick", 1)
    assert attacked("antares", f"{POKE}, blue sick").status is None


@pytest.mark.parametrize(("square", "move"), [("f1", "skill 1 ability"), ("b1", "skill 2 ability")])
def test_rigel_shoots_three_from_either_row(square, move):
    assert hurt(acts("rigel", square, move, stars=3, enemy=crowd("f1 b2 b3"))) == {"f1": 10, "b2": 10, "b3": 10}


def test_bellatrix_deals_more_and_takes_more():
    assert hurt(acts("bellatrix", "f1", "skill 1", "target f1")) == {"f1": 30}
    assert lost(attacked("bellatrix", POKE)) == 20


def test_acubens_shrugs_off_small_blows_and_grips_for_good():
    assert lost(attacked("acubens", POKE, stars=2)) == 0
    assert acts("acubens", "f1", "skill 2", "target f1", "effect", stars=3).enemy("f1").status == "locked"


def test_betelgeuse_swells_by_two_stars_a_round_and_goes_supernova():
    assert acts("betelgeuse", "f1", "wait", stars=2).wait_out_round().own("f1").stars == 4
    assert list(hurt(acts("betelgeuse", "f1", "skill 2", stars=4)).values()) == [20] * 6


def test_atlas_hides_the_back_row_and_never_steps():
    table = acts("atlas", "f1", allies=crowd("b1"), enemy={"f1": card("normal front 0: damage 10, back row")})
    assert "step f2" not in table.moves
    assert "shielded" in table.play("skill 2").act("f1").refusal("skill 1")


def test_hamal_is_safe_from_spend_skills_until_it_spends_its_last_star():
    assert (lost(attacked("hamal", SPEND, stars=1)), lost(attacked("hamal", SPEND, stars=0))) == (0, 20)


def test_altair_swoops_over_the_front_row_for_free():
    table = acts("altair", "f1", "skill 1 ability", "target b2", stars=2)
    assert (hurt(table), table.own("f1").stars) == ({"b2": 30}, 2)


def test_arcturus_guards_the_front_and_recovers_each_round():
    table = acts("arcturus", "f1", "skill 2", stars=2, damage=30, enemy={"f1": card(SPEND)})
    assert "skill 1" not in table.act("f1").moves
    assert lost(table.play("wait").own("f1")) == 10


def test_vega_veils_every_ally_and_keeps_their_stars():
    thief = card("normal front 0: damage 20, front row, blue lose star")
    table = acts("vega", "b1", "skill 2", stars=3, allies=crowd("f1"), enemy={"f1": thief}).act("f1", "skill 1")
    assert (table.own("f1").hp, table.view.phase) == (40, "pick")


def test_spica_heals_and_cures_for_free_and_keeps_sickness_away():
    table = acts("spica", "b1", "skill 2", "effect", allies=crowd("f1", damage=40, status="locked"))
    assert (table.own("f1").hp, table.own("f1").status, table.own("b1").stars) == (50, None, 1)
    assert attacked("spica", f"{POKE}, blue sick").status is None


def test_thuban_rains_meteors_and_dulls_spend_skills():
    assert list(hurt(acts("thuban", "b1", "skill 2", stars=3)).values()) == [20] * 6
    assert lost(attacked("thuban", SPEND, stars=3)) == 10


def test_ankaa_burns_its_own_life_and_rises_again():
    table = acts("ankaa", "b1", "skill 1 ability", stars=3)
    assert (len(hurt(table)), lost(table.own("b1"))) == (6, 10)
    assert lost(acts("ankaa", "b1", "skill 2", damage=30).own("b1")) == 0


def test_deneb_strikes_the_back_row_and_no_effect_sticks_to_it():
    assert hurt(acts("deneb", "b1", "skill 1")) == {"b1": 10, "b2": 10, "b3": 10}
    assert len({attacked("deneb", f"{POKE}, blue {effect.phrase}") for effect in ENEMY_EFFECTS}) == 1


def test_canopus_hits_everyone_for_free_and_cannot_be_forced_to_vanish():
    table = acts("canopus", "b1", "skill 2", stars=2)
    assert (len(hurt(table)), table.own("b1").stars) == (6, 2)
    assert attacked("canopus", f"{POKE}, blue gain star", stars=4).stars == 4


def test_nunki_draws_fully_for_40_on_any_square():
    assert hurt(acts("nunki", "b1", "skill 1 ability", "target b3", stars=2)) == {"b3": 40}


@pytest.mark.parametrize(("stars", "total"), [(1, 20), (2, 30), (3, 90)])
def test_subaru_grows_brighter_with_each_star(stars, total):
    table = acts("subaru", "b1", f"skill {stars}", stars=stars)
    while table.view.phase == "target":
        table.play(table.moves[0])
    assert sum(hurt(table).values()) == total


def test_electra_charges_up_the_back_rows_spend_skills():
    allies = {"b2": card("spend back 1: damage 10, any 1")}
    table = acts("electra", "b1", "wait", stars=2, allies=allies, enemy=crowd("f1", acted=True))
    assert hurt(table.act("b2", "skill 1")) == {"f1": 20}


def test_fomalhaut_turns_the_whole_enemy_field_over_and_dives_under_spend_skills():
    assert lost(attacked("fomalhaut", SPEND)) == 10
    table = acts("fomalhaut", "b1", "skill 1", "effect", stars=2)
    assert [table.enemy(square).card for square in ("f1", "f2", "f3")] == ["enemy-b1", "enemy-b2", "enemy-b3"]


def test_polaris_hands_out_stars_and_at_four_lights_up_the_front_row():
    assert acts("polaris", "b1", "skill 2", "target f1", allies=crowd("f1")).own("f1").stars == 3
    table = acts("polaris", "b1", "wait", stars=4, allies=crowd("f1"), enemy=crowd("f1", acted=True))
    assert hurt(table.act("f1", "skill 1")) == {"f1": 20}


def test_sabik_cures_the_whole_ward_or_operates_on_one():
    table = acts("sabik", "b1", "skill 2", "effect", stars=3, allies=crowd("f1 f2", status="locked"))
    assert set(table.each("status", 0).values()) == {None}
    assert acts("sabik", "b1", "skill 1 ability", stars=2, allies=crowd("f1", hp=70, damage=60)).own("f1").hp == 60


def test_algol_turns_two_to_stone_without_a_scratch():
    table = acts("algol", "f1", "skill 2", "target f1", "target b3", "effect", stars=3)
    assert (hurt(table), table.enemy("f1").status, table.enemy("b3").status) == ({}, "locked", "locked")


def test_procyon_robs_everyone_and_cannot_be_robbed():
    assert set(acts("procyon", "f1", "skill 2", "effect", stars=3).each("stars").values()) == {0}
    assert attacked("procyon", f"{POKE}, blue lose star").stars == 1


def test_anser_lures_a_back_row_card_to_the_front():
    assert acts("anser", "b1", "skill 1", "target b2", "effect").enemy("f2").card == "enemy-b2"


def test_arneb_feeds_anyone_the_fifth_star():
    assert acts("arneb", "b1", "skill 1", "target b2", "effect", enemy=crowd(stars=4)).enemy("b2") is None


def test_mira_fades_from_sight_at_three_stars():
    assert (lost(attacked("mira", SPEND, stars=2)), lost(attacked("mira", SPEND, stars=3))) == (20, 0)


def test_alphard_sickens_a_whole_row_and_sheds_its_wounds():
    table = acts("alphard", "b1", "skill 2", "effect", stars=3, damage=20)
    assert list(table.each("status").values()) == ["sick"] * 3 + [None] * 3
    assert lost(table.wait_out_round().own("b1")) == 0


def test_algorab_points_out_the_weakened_to_every_ally():
    table = acts("algorab", "b1", "skill 3", allies=crowd("f1"), enemy=crowd("f1", status="sick", acted=True))
    assert hurt(table.act("f1", "skill 1")) == {"f1": 30}


def test_diphda_curses_others_and_slips_out_of_every_hold():
    assert acts("diphda", "f1", "skill 2", "target f1", "effect", stars=3).enemy("f1").status == "locked"
    assert len({attacked("diphda", f"{POKE}, blue {effect}") for effect in ("move", "swap", "lock")}) == 1


def test_alcor_is_hurt_only_by_spend_skills_and_never_healed():
    assert (lost(attacked("alcor", POKE, stars=2)), lost(attacked("alcor", SPEND, stars=2))) == (0, 20)
    own = {"f1": built_in("alcor", stars=2, damage=10), "b1": card("normal back 0: heal 10, all allies")}
    assert "skill 1" not in Table(own, crowd()).act("b1").moves


def test_gemma_showers_friend_and_foe_with_stars():
    table = acts("gemma", "b1", "skill 2", "target f1", "target b1", "effect", stars=2, enemy=crowd(stars=4))
    assert table.view.graveyards[1] == ("enemy-f1", "enemy-b1")
    assert acts("gemma", "f1", "skill 3", allies=crowd("f2 b1")).each("stars", 0) == {"f1": 1, "f2": 2, "b1": 2}


def test_castor_juggles_two_enemies_or_calls_his_twin():
    table = acts("castor", "f1", "skill 1", "effect", "move f1 b1", "move b2 f3", enemy=crowd("f1 b2"))
    assert table.each("card") == {"f3": "enemy-b2", "b1": "enemy-f1"}
    assert hurt(acts("castor", "f1", "skill 1 ability", "target f2", stars=3)) == {"f2": 40}


def test_capella_raises_the_aegis_against_spend_skills_and_effects():
    enemy = {"f1": card("spend front 1: damage 50, all enemies, blue lock")}
    table = acts("capella", "b1", "skill 3", allies={"f1": having("expose 10")}, enemy=enemy)
    assert "shielded" in table.act("f1").refusal("skill 1")
