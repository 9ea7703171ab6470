"""Added effects, innate abilities and round skills."""

import pytest

from fudaba.twinkle import events
from fudaba.twinkle.effects import EFFECTS, ENEMY_EFFECTS
from fudaba.twinkle.options import Options
from tests.engine.twinkle.positions import POKE, Table, card, crowd, having

RALLY = "round front 1: boost 10, all allies"
PHRASES = [effect.phrase for effect in ENEMY_EFFECTS]


def struck(effect, enemy, target="one front", **state):
    hero = card(f"normal front 0: damage 10, {target}, {effect}", **state)
    return Table({"f1": hero}, enemy).act("f1", "skill 1")


def dealt(table):
    return [event.amount for event in table.events(events.Damaged) if event.cause == "attack"]


@pytest.mark.parametrize(
    ("colour", "choice", "stars", "status"),
    [("blue", "effect", 1, "sick"), ("red", "effect", 0, "sick"), ("red", "decline", 1, None)],
)
def test_t18_an_effect_is_a_choice_and_a_red_one_costs_a_star(colour, choice, stars, status):
    table = struck(f"{colour} sick", crowd("f1")).play(choice)
    assert (table.own("f1").stars, table.enemy("f1").status) == (stars, status)


@pytest.mark.parametrize("effect", PHRASES)
def test_t19_no_effect_on_the_defeated(effect):
    assert struck(f"blue {effect}", {"f1": card(hp=10), "b1": card()}).view.phase == "pick"


@pytest.mark.parametrize("source", ["its own ability", "an ally's ability", "a round skill"])
@pytest.mark.parametrize("immunity", [*PHRASES, "all"])
@pytest.mark.parametrize("effect", PHRASES)
def test_t19_t24_every_effect_against_every_immunity(effect, immunity, source):
    victim, ally = {
        "its own ability": (having(f"immune {immunity}"), card()),
        "an ally's ability": (card(), having(f"immune {immunity}, all allies")),
        "a round skill": (card(), card(f"round back 0: immune {immunity}, all allies")),
    }[source]
    table = Table({"f1": card(f"{POKE}, blue {effect}"), "b1": card()}, {"f1": victim, "b3": ally})
    table.act("b1", "wait").act("b3", "skill 1" if source == "a round skill" else "wait")
    untouched = table.enemy("f1")._replace(hp=40)
    table.act("f1", "skill 1")
    while table.view.to_move == 0:
        table.play(table.moves[0])
    assert (table.enemy("f1") == untouched) == (immunity in (effect, "all"))


def test_t20_move_goes_to_any_empty_square():
    table = struck("blue move", crowd("f1 b1 b2")).play("effect")
    assert table.moves == ["move f1 f2", "move f1 f3", "move f1 b3"]
    assert table.play("move f1 b3").enemy("b3").card == "enemy-f1"


@pytest.mark.parametrize(("target", "row"), [("f2", "front row"), ("b2", "back row")])
def test_t20_t24_a_swap_goes_either_way_and_drags_even_an_immune_card(target, row):
    enemy = {"f2": having("immune all"), "b2": having("immune all")} | {target: card()}
    assert struck("blue swap", enemy, row).play("effect").each("card") == {"f2": "enemy-b2", "b2": "enemy-f2"}


def test_t20_stars_are_lost_and_gained_but_not_lost_from_none():
    assert struck("blue lose star", crowd("f1", stars=2)).play("effect").enemy("f1").stars == 1
    assert struck("blue gain star", crowd("f1", stars=2)).play("effect").enemy("f1").stars == 3
    assert struck("blue lose star", crowd("f1", stars=0)).view.phase == "pick"


def test_t20_a_cure_removes_either_status_whatever_the_immunities():
    healer = card("normal back 0: heal 0, all allies, blue cure")
    own = {"b1": healer, "f1": having("immune all", status="sick"), "f2": card(status="locked")}
    assert set(Table(own, crowd("f1")).act("b1", "skill 1", "effect").each("status", 0).values()) == {None}


@pytest.mark.parametrize("target", ["self", "all allies"])
@pytest.mark.parametrize(("stars", "damage"), [(1, 10), (2, 30), (3, 30)])
def test_t21_an_ability_works_while_its_card_has_the_stars(stars, damage, target):
    table = Table({"f1": card(ability=f"automatic 2: boost 20, {target}", stars=stars)}, crowd("f1"))
    assert dealt(table.act("f1", "skill 1")) == [damage]


def test_t21_an_automatic_ability_applies_even_to_its_owners_harm():
    table = Table(crowd("f1"), {"f1": having("expose 20 and extra star", stars=3), "b1": card()}).act("f1", "skill 1")
    assert (table.enemy("f1").hp, table.enemy("f1").fading) == (20, True)
    assert table.wait_out_round().enemy("f1") is None


@pytest.mark.parametrize(("move", "damage"), [("skill 1", 10), ("skill 1 ability", 30)])
def test_t21_an_optional_ability_applies_when_chosen(move, damage):
    assert dealt(Table({"f1": card(ability="optional 1: boost 20")}, crowd("f1")).act("f1", move)) == [damage]


@pytest.mark.parametrize("does", ["boost 20", "damage 30, one front"])
@pytest.mark.parametrize(("cost", "damage"), [("", 20), ("hp 10", 10), ("stars 1", 10)])
def test_t22_a_paid_ability_deals_spend_damage(cost, damage, does):
    own = {"f1": card(ability=f"optional 1 {cost}: {does}")}
    table = Table(own, {"f1": having("guard 10 normal and guard 20 spend")})
    assert dealt(table.act("f1", "skill 1 ability")) == [damage]


def test_t23_abilities_combine_with_allies_abilities_and_round_skills():
    own = {"f1": having("boost 10"), "f2": card(RALLY), "b1": having("boost 10, front allies")}
    assert dealt(Table(own, crowd("f1", acted=True)).act("f2", "skill 1").act("f1", "skill 1")) == [40]


def test_t25_a_replacement_keeps_the_row_sets_its_own_stars_and_loses_the_effect():
    hero = card("normal front 3: damage 10, one front, blue sick", ability="optional 1 stars 1: damage 20, back row")
    assert "front row" in Table({"b1": hero}, crowd("b1")).act("b1").refusal("skill 1 ability")
    table = Table({"f1": hero}, crowd("f1 b1")).act("f1", "skill 1 ability")
    assert (table.each("hp"), table.own("f1").stars, table.view.phase) == ({"f1": 50, "b1": 30}, 0, "pick")


def test_th19_a_boost_is_no_rewrite_and_its_stars_add_to_the_skills():
    def table(stars):
        skill = "spend front 1: damage 10, one front, blue sick"
        return Table({"f1": card(skill, ability="optional 0 stars 1: boost 10", stars=stars)}, crowd("f1")).act("f1")

    assert "needs 2 stars" in table(stars=1).refusal("skill 1 ability")
    assert table(stars=2).play("skill 1 ability").moves == ["effect", "decline"]


def test_t26_th20_a_round_skill_takes_the_action_and_the_chip_but_no_stars():
    user = Table({"f1": card(RALLY)}, crowd("f1")).act("f1", "skill 1").own("f1")
    assert (user.acted, user.round_skill, user.stars) == (True, "skill 1", 1)


@pytest.mark.parametrize(
    ("reply", "damage"),
    [("damage 0, one front, blue " + effect, 20) for effect in ("lock", "swap", "lose star")]
    + [("damage 50, one front", 10)],
)
def test_t27_it_survives_a_lock_a_move_or_losing_its_stars_but_not_a_defeat(reply, damage):
    table = Table(
        {"f1": card(RALLY), "b3": card("normal back 0: damage 10, any 1")}, {"f1": card(f"normal front 0: {reply}")}
    )
    table.act("f1", "skill 1").act("f1", "skill 1", *["effect"] * ("blue" in reply))
    assert dealt(table.act("b3", "skill 1"))[-1] == damage


def test_t27_it_ends_with_the_round():
    table = Table({"f1": card(RALLY, POKE)}, crowd("f1")).act("f1", "skill 1").wait_out_round()
    assert dealt(table.act("f1", "wait").act("f1", "skill 2")) == [10]


def test_t28_another_round_skill_takes_the_chip_and_replaces_the_effect():
    own = {"f1": card(RALLY), "f2": card("round front 0: boost 30, all allies"), "f3": card(), "b1": card()}
    table = Table(own, crowd("f1", acted=True)).act("f1", "skill 1").act("f2", "skill 1").act("f3", "skill 1")
    assert (dealt(table), table.own("f1").round_skill, table.own("f2").round_skill) == ([40], None, "skill 1")


def test_t29_a_round_skill_does_nothing_but_last():
    with pytest.raises(AssertionError, match="“damage 10” is not one of"):
        Table({"f1": card("round front 0: damage 10, all allies")}, {})


@pytest.mark.parametrize(("stars", "phase"), [(2, "pick"), (3, "effect")])
def test_th13_a_red_effect_is_paid_from_what_the_skill_leaves(stars, phase):
    table = Table({"f1": card("spend front 2: damage 10, one front, red sick", stars=stars)}, crowd("f1"))
    assert table.act("f1", "skill 1").view.phase == phase


def test_th13_one_payment_reaches_every_survivor_that_can_take_it():
    enemy = {"f1": card(hp=10), "f2": having("immune sick"), "f3": card(), "b1": card()}
    table = struck("red sick", enemy, "all enemies", stars=2).play("effect")
    assert (table.own("f1").stars, table.each("status")) == (1, {"f2": None, "f3": "sick", "b1": "sick"})


def test_th14_a_forced_move_is_free_works_on_the_locked_and_carries_the_chips():
    table = struck("blue move", {"f1": having("rooted", stars=3, status="locked", acted=True), "b1": card()})
    before = table.enemy("f1")
    assert table.play("effect", "move f1 b3").enemy("b3") == before._replace(square="b3")


def test_th14_several_move_one_at_a_time_in_the_attackers_order():
    table = struck("blue move", crowd("f1 f2 b1 b2 b3"), "front row").play("effect")
    assert table.moves == ["move f1 f3", "move f2 f3"]
    table.play("move f2 f3")
    assert (table.enemy("f2").card, table.enemy("f3").card) == ("enemy-f1", "enemy-f2")


def test_th14_with_no_empty_square_nothing_can_be_moved_unless_the_attack_makes_one():
    assert struck("blue move", crowd(), "front row").view.phase == "pick"
    assert struck("blue move", crowd() | crowd("f1", hp=10), "front row").view.phase == "effect"


def test_th14_each_column_swaps_once_and_into_an_empty_square_too():
    table = struck("blue swap", crowd("f1 b1 f2 b3"), "all enemies").play("effect")
    assert table.each("card") == {"f1": "enemy-b1", "b1": "enemy-f1", "b2": "enemy-f2", "f3": "enemy-b3"}


def test_th17_each_side_has_its_own_chip_which_covers_later_summons():
    table = Table(
        {"f1": card(RALLY), "b1": card()}, {"f1": card("round front 0: guard 10", hp=90)}, decks=(["rigel"], ())
    )
    table.act("f1", "skill 1").act("f1", "skill 1").play("draw rigel", "place f2").act("f2", "skill 1")
    assert dealt(table) == [table.view.cards["rigel"].skills[0].behaviour.amount + 10 - 10]
    assert table.own("f1").round_skill == table.enemy("f1").round_skill == "skill 1"


def test_th17_the_effect_ends_when_its_card_vanishes():
    own = {"f1": card(RALLY, stars=4), "b3": card("normal back 0: damage 10, any 1")}
    table = Table(own, {"f1": card(f"{POKE}, blue gain star")}).act("f1", "skill 1").act("f1", "skill 1", "effect")
    assert dealt(table.act("b3", "skill 1"))[-1] == 10


@pytest.mark.parametrize(
    ("effect", "status", "wanted"),
    [
        ("blue sick", None, True),
        ("blue sick", "locked", False),
        ("red sick", None, False),
        ("blue lock", "sick", True),
        ("blue lose star", None, True),
        ("blue gain star", None, False),
        ("blue swap", None, False),
    ],
)
def test_an_effect_is_plainly_wanted_if_it_is_free_and_can_only_hurt_the_enemy(effect, status, wanted):
    view = struck(effect, {"f1": card(status=status), "b2": card()}).view
    assert (view.phase, view.effect_is_plainly_wanted) == ("effect", wanted)


def test_forcing_a_star_is_good_for_nothing_unless_the_fifth_makes_a_card_vanish():
    assert "vanish" in EFFECTS["gain star"].advice(Options())
    assert EFFECTS["gain star"].advice(Options(fifth_star="cap")) == ""
