"""Statuses, skills, targets and damage."""

import pytest

from fudaba.twinkle import events
from tests.engine.twinkle.positions import POKE, Table, card, crowd, having


def attacker(target, effect="", amount=10, **state):
    return {"f1": card(f"normal front 0: damage {amount}, {target}, {effect}", **state)}


def hit(table):
    return [event.square for event in table.events(events.Damaged) if event.cause == "attack"]


@pytest.mark.parametrize("move", ["skill 1", "wait"])
def test_t9_a_sick_card_takes_10_as_it_is_marked_as_acted(move):
    assert Table(crowd("f1", status="sick"), crowd("f1")).act("f1", move).own("f1").hp == 40


@pytest.mark.parametrize(("choice", "hp"), [("effect", 50), ("decline", 40)])
def test_t9_a_card_that_cures_itself_takes_none(choice, hp):
    table = Table({"f1": card("normal front 0: heal 0, self, blue cure", status="sick")}, crowd("f1"))
    assert table.act("f1", "skill 1", choice).own("f1").hp == hp


def test_t10_a_locked_card_can_only_wait():
    table = Table({"f1": card(ability="optional 0: boost 10", status="locked"), "b3": card()}, crowd("f1")).act("f1")
    assert table.moves == ["wait"]
    assert table.refusal("skill 1") == table.refusal("step f2") == "Own-f1 is Locked and can only wait."


@pytest.mark.parametrize(("before", "effect", "after"), [("sick", "lock", "locked"), ("locked", "sick", "sick")])
def test_t11_statuses_replace_each_other_and_cannot_be_given_twice(before, effect, after):
    own = attacker("one front", f"blue {effect}")
    table = Table(own, {"f1": card(status=before), "b1": card()}).act("f1", "skill 1", "effect")
    assert table.enemy("f1").status == after
    assert Table(own, {"f1": card(status=after), "b1": card()}).act("f1", "skill 1").view.phase == "pick"


def test_t12_a_skill_needs_its_row_and_its_stars():
    hero = card("normal back 0: damage 10, any 1", "normal front 2: damage 10, any 1")
    table = Table({"f1": hero}, crowd("f1")).act("f1")
    assert table.refusal("skill 1") == "Skill 1 can be used only from the back row."
    assert table.refusal("skill 2") == "Skill 2 needs 2 stars, but Own-f1 has 1."


@pytest.mark.parametrize(("kind", "left"), [("normal", 3), ("spend", 1)])
def test_t12_only_a_spend_skill_uses_its_stars_up(kind, left):
    table = Table({"f1": card(f"{kind} front 2: damage 10, any 1", stars=3)}, crowd("f1"))
    assert table.act("f1", "skill 1").own("f1").stars == left


@pytest.mark.parametrize("defence", ["hidden", "block normal", "guard 10"])
def test_t13_a_shielded_enemy_is_no_target(defence):
    table = Table(attacker("any 1"), {"f1": having(defence)} | crowd("b1 b2")).act("f1", "skill 1")
    assert table.moves == ["target b1", "target b2"]
    assert "Enemy-f1 is shielded" in table.refusal("target f1")
    alone = Table(attacker("any 1"), {"f1": having(defence)}).act("f1")
    assert alone.refusal("skill 1") == "Skill 1 has no target: every enemy in reach is shielded."


def test_t14_an_enemy_that_takes_no_damage_can_take_the_effect():
    table = Table(attacker("front row", "blue sick"), {"f1": having("block normal"), "f2": card()})
    table.act("f1", "skill 1", "effect")
    assert (table.each("hp"), table.each("status")) == ({"f1": 50, "f2": 40}, {"f1": "sick", "f2": "sick"})


def test_t14_an_unhurt_ally_can_be_cured():
    own = {"f1": card("normal front 0: heal 20, one ally, blue cure"), "f2": card(status="sick")}
    assert Table(own, crowd("f1")).act("f1", "skill 1", "effect").own("f2").status is None


def test_t15_a_skill_on_all_leaves_nobody_out():
    own = {"f1": card("normal front 0: stars 1, all allies"), "f2": card(stars=4), "b1": card()}
    assert Table(own, crowd("f1")).act("f1", "skill 1").each("stars", 0) == {"f1": 2, "b1": 2}


def test_t16_allies_include_the_user_and_no_target_means_the_user():
    own = {"f1": card("normal front 0: heal 10, one ally", "normal front 0: heal 10", damage=30), "f2": card(damage=30)}
    assert Table(own, crowd("f1")).act("f1", "skill 1").moves == ["target f1", "target f2"]
    assert Table(own, crowd("f1")).act("f1", "skill 2").each("hp", 0) == {"f1": 30, "f2": 20}


def test_t17_one_front_enemy_falls_back_only_when_that_row_is_empty():
    table = Table(attacker("one front"), crowd("f1 f3 b2")).act("f1", "skill 1")
    assert table.moves == ["target f1", "target f3"]
    assert table.refusal("target b2") == "Skill 1 reaches the back row only when the front row is empty."
    assert Table(attacker("one front"), crowd("b1 b2")).act("f1", "skill 1").moves == ["target b1", "target b2"]


@pytest.mark.parametrize("picks", [1, 2, 3])
def test_t17_any_enemies_are_chosen_from_any_square_and_never_twice(picks):
    table, chosen = Table(attacker(f"any {picks}"), crowd()).act("f1", "skill 1"), ["b3", "f2", "b1"][:picks]
    for square in chosen:
        assert len(table.moves) == 6 - chosen.index(square)
        table.play(f"target {square}")
    assert sorted(hit(table)) == sorted(chosen)


@pytest.mark.parametrize(
    ("target", "squares"), [("front row", "f1 f3"), ("back row", "b2"), ("all enemies", "f1 f3 b2")]
)
def test_t17_whole_rows_and_all_enemies(target, squares):
    assert hit(Table(attacker(target), crowd("f1 f3 b2")).act("f1", "skill 1")) == squares.split()


@pytest.mark.parametrize(("target", "elsewhere"), [("front row", "b1"), ("back row", "f1")])
def test_t17_a_row_attack_never_falls_back(target, elsewhere):
    table = Table(attacker(target), crowd(elsewhere)).act("f1")
    assert table.refusal("skill 1") == "Skill 1 has no target: that row is empty."


@pytest.mark.parametrize(("lasts", "status"), [("cured", "sick"), ("round", None)])
def test_th10_how_long_a_status_lasts(lasts, status):
    assert (
        Table(crowd("f1"), crowd("f1", status="sick"), status_lasts=lasts).wait_out_round().enemy("f1").status == status
    )


def test_th10_locked_switches_off_automatic_abilities():
    enemy = {
        "f1": having("hidden", status="locked"),
        "f2": having("guard 10, all allies", status="locked"),
        "f3": card(),
    }
    assert Table(attacker("front row"), enemy).act("f1", "skill 1").each("hp") == {"f1": 40, "f2": 40, "f3": 40}


@pytest.mark.parametrize("acted", [False, True])
def test_th10_a_cure_restores_them_at_once_and_leaves_the_card_ready_or_acted(acted):
    own = {
        "f1": having("hidden", status="locked", acted=acted),
        "b1": card("normal back 0: heal 0, one ally, blue cure"),
    }
    table = Table(own, crowd("f1")).act("b1", "skill 1", "effect")
    assert table.own("f1").acted == acted
    assert "shielded" in table.act("f1").refusal("skill 1")


@pytest.mark.parametrize("traits", ["guard 10", "block normal and block spend", "expose 10", "immune sick"])
def test_th10_nothing_changes_sick_damage(traits):
    assert Table({"f1": having(traits, status="sick")}, crowd("f1")).act("f1", "wait").own("f1").hp == 40


def test_th11_any_n_takes_as_many_as_it_can():
    assert hit(Table(attacker("any 3"), crowd("f1 b1") | {"b2": having("hidden")}).act("f1", "skill 1")) == ["f1", "b1"]
    table = Table(attacker("any 2"), crowd("f1 f2 f3")).act("f1", "skill 1", "target f1")
    assert table.moves == ["target f2", "target f3"]
    assert table.refusal("target f1") == "Enemy-f1 is already a target."


def test_th11_a_row_attack_skips_the_shielded():
    assert hit(Table(attacker("front row"), {"f1": having("hidden"), "f2": card()}).act("f1", "skill 1")) == ["f2"]


def test_th11_a_front_row_of_shielded_cards_is_not_empty():
    assert "skill 1" not in Table(attacker("one front"), {"f1": having("hidden"), "b1": card()}).act("f1").moves


@pytest.mark.parametrize(
    ("effect", "stars", "defence", "usable"),
    [
        ("blue sick", 0, "block normal", True),
        ("red sick", 1, "block normal", True),
        ("red sick", 0, "block normal", False),
        ("blue sick", 1, "block normal and immune sick", False),
        ("blue sick", 1, "hidden", False),
    ],
)
def test_th12_no_damage_shields_unless_the_effect_could_apply_and_be_paid(effect, stars, defence, usable):
    table = Table(attacker("one front", effect, stars=stars), {"f1": having(defence)}).act("f1")
    assert ("skill 1" in table.moves) == usable
    if usable:
        assert table.play("skill 1", "decline").enemy("f1").status is None


@pytest.mark.parametrize(("defence", "dealt"), [("guard 10", 30), ("expose 10", 50), ("guard 90", 0)])
def test_th15_damage_is_the_figure_plus_bonuses_less_reductions_and_never_below_zero(defence, dealt):
    own = {"f1": card(f"{POKE}, blue sick", ability="automatic 0: boost 10"), "b1": having("boost 20, all allies")}
    assert Table(own, {"f1": having(defence, hp=90)}).act("f1", "skill 1").enemy("f1").hp == 90 - dealt


def test_th15_nothing_modifies_an_hp_cost_and_it_must_leave_10():
    def table(hp):
        own = {"f1": card(ability="optional 0 hp 20: boost 10", hp=hp), "b1": having("guard 20, all allies")}
        return Table(own, crowd("f1")).act("f1")

    assert table(hp=30).play("skill 1 ability").own("f1").hp == 10
    assert table(hp=20).refusal("skill 1 ability") == "Ability costs 20 HP, and its user must have at least 10 left."


def test_th15_healing_removes_damage_and_no_more():
    own = {"f1": card("normal front 0: heal 40, one ally"), "f2": card(damage=10, status="sick")}
    healed = Table(own, crowd("f1")).act("f1", "skill 1").own("f2")
    assert (healed.hp, healed.status) == (50, "sick")


def test_th16_a_skill_on_allies_must_change_one_but_a_round_skill_need_not():
    healer = card("normal front 0: heal 10, one ally", "round front 0: guard 10, back allies")
    table = Table({"f1": healer, "f2": having("no healing", damage=10)}, crowd("f1")).act("f1")
    assert table.refusal("skill 1") == "Skill 1 would help no ally that it can reach."
    assert "skill 2" in table.moves
    table = Table({"f1": healer} | crowd("b1 b2", damage=10), crowd("f1")).act("f1", "skill 1")
    assert table.refusal("target f1") == "Skill 1 would do nothing for Own-f1."


@pytest.mark.parametrize(
    ("moves", "refused", "reason"),
    [
        ("", "pick f2", "Own-f2 has already acted this round."),
        ("", "pick b3", "There is no card on that square."),
        ("", "wait", "First pick a card that has not acted."),
        ("", "pick z9", "“pick z9” is not a move. Choose from: pick f1, pick f3."),
        ("pick f3", "step b3", "An ability or round skill keeps Own-f3 from moving."),
        ("pick f1", "pick f3", "Own-f1 is acting. Move it, use a skill, or wait."),
        ("pick f1", "step b2", "A card moves one square at a time: forward, back or sideways."),
        ("pick f1", "skill 2", "Skill 2 would deal no damage, and its red effect needs one more star."),
        ("pick f1", "skill 3", "Skill 3 would deal no damage, and its effect would work on no enemy in reach."),
        ("pick f1", "skill 2 ability", "Ability cannot be used with Skill 2."),
        ("pick f1", "skill 1 ability", "Ability needs 3 stars, but Own-f1 has 1."),
        ("pick f1, skill 1", "wait", "Choose a target for Skill 1 first."),
        ("pick f1, skill 1", "target b1", "There is no card on that square."),
        ("pick f1, skill 1, target f1", "target f2", "Use or decline the added effect first."),
        ("pick f1, skill 1, target f1, effect", "decline", "Choose where the enemy moves first."),
        ("pick f1, skill 1, target f1, effect", "move f2 b1", "Enemy-f2 is not one of the cards to move."),
        ("pick f1, skill 1, target f1, effect", "move f1 f2", "That square is taken. Choose an empty one."),
    ],
)
def test_a_refusal_gives_the_exact_reason(moves, refused, reason):
    hero = card(
        f"{POKE}, blue move",
        "spend front 1: damage 0, any 1, red lock",
        "spend front 0: damage 0, any 1, blue lose star",
        ability="optional 3: heal 10",
    )
    table = Table({"f1": hero, "f2": card(acted=True), "f3": having("rooted")}, crowd("f1 f2", stars=0))
    assert table.play(*filter(None, moves.split(", "))).refusal(refused) == reason


@pytest.mark.parametrize(
    ("target", "enemies", "expected"),
    [("one front", "b1 b2", True), ("one front", "f3 b1", False), ("any 1", "b1", False), ("front row", "b1", False)],
)
def test_t17_the_view_says_when_an_attack_reaches_back(target, enemies, expected):
    view = Table(attacker(target), crowd(enemies)).view
    assert view.reaches_back(view.cards["own-f1"].skills[0]) == expected


def test_the_view_counts_the_targets_left_to_choose():
    table = Table(attacker("any 2", "blue sick"), crowd())
    left = [table.play(move).view.targets_to_choose for move in ("pick f1", "skill 1", "target f1", "target b2")]
    assert left == [0, 2, 1, 0]


def test_a_card_has_skills_only_in_the_rows_that_they_name():
    hero = Table(attacker("any 1"), crowd("f1")).view.cards["own-f1"]
    assert (hero.has_skills_at("f3"), hero.has_skills_at("b1")) == (True, False)
