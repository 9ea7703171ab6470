"""The table, the order of play, and every way to win or draw."""

import pytest

import fudaba
from fudaba.twinkle import events
from tests.engine.twinkle.positions import POKE, Table, card, crowd, having

SQUARES = ["f1", "f2", "f3", "b1", "b2", "b3"]
ZAP = "normal front 0: damage 10, all enemies"


def opened(seed=1, **options):
    match = fudaba.new_match("twinkle-master", seed, **options)
    while match.view(0).round == 0:
        match.play(match.legal_moves()[0])
    return match


def told(match, kind):
    return [event for event in match.events(0) if isinstance(event, kind)]


def test_t1_each_side_has_six_squares_a_deck_and_a_graveyard():
    match = fudaba.new_match("twinkle-master", 1)
    view = match.view(match.to_move)
    assert match.legal_moves() == [f"place {square}" for square in SQUARES]
    assert (sorted(view.deck_sizes), view.graveyards) == ([17, 18], ((), ()))


def test_t2_damage_accumulates_and_a_card_may_have_no_stars():
    table = Table(crowd("f1 f2", stars=0), {"f1": card(hp=90, damage=60, acted=True)})
    assert table.act("f1", "skill 1").act("f2", "skill 1").enemy("f1").hp == 10


def test_t3_stars_pay_for_steps_and_skills_and_grow_each_round():
    table = Table({"f1": card("spend front 2: damage 10, one front", stars=3)}, crowd("f1"))
    assert table.act("f1", "step f2").own("f2").stars == 2
    assert table.play("skill 1").own("f2").stars == 0
    assert table.wait_out_round().own("f2").stars == 1


def test_t4_nobody_passes_and_even_waiting_marks_a_card_as_acted():
    table = Table(crowd("f1 b2"), crowd("f1"))
    assert table.moves == ["pick f1", "pick b2"]
    assert table.act("b2", "wait").each("acted", 0) == {"f1": False, "b2": True}


@pytest.mark.parametrize(("fallen", "outcome"), [(5, (None, None)), (6, (0, events.SEVEN_FALLEN))])
def test_t6_the_seventh_card_in_the_graveyard_wins(fallen, outcome):
    table = Table(crowd("f1"), {"f1": card(hp=10), "b1": card()}, fallen=(0, fallen))
    assert table.act("f1", "skill 1").outcome == outcome


def test_t6_an_empty_field_loses_even_with_cards_in_the_deck():
    table = Table(crowd("f1"), {"f1": card(hp=10)}, decks=((), ["vega"]))
    assert table.act("f1", "skill 1").outcome == (0, events.FIELD_EMPTY)


def test_t6_locking_the_last_free_card_wins():
    table = Table({"f1": card(f"{POKE}, blue lock")}, {"f1": card(), "b1": card(status="locked")})
    assert table.act("f1", "skill 1", "effect").outcome == (0, events.ALL_LOCKED)


def test_t6_defeating_the_last_free_card_wins():
    table = Table(crowd("f1"), {"f1": card(hp=10), "b1": card(status="locked")})
    assert table.act("f1", "skill 1").outcome == (0, events.ALL_LOCKED)


def test_t6_a_side_can_lose_on_its_own_turn():
    table = Table({"f1": card(hp=10, status="sick"), "f2": card()}, crowd("f1"), fallen=(6, 0))
    assert table.act("f1", "wait").outcome == (1, events.SEVEN_FALLEN)


def test_t7_when_an_action_fells_both_sides_the_attacker_loses():
    table = Table({"f1": card(hp=10, status="sick")}, {"f1": card(hp=10)})
    assert table.act("f1", "skill 1").outcome == (1, events.BOTH_BY_ACTION)


def test_t7_when_a_new_round_fells_both_sides_it_is_a_draw():
    table = Table(crowd("f1", stars=4), crowd("f1", stars=4)).wait_out_round()
    assert table.outcome == ("draw", events.BOTH_AT_ROUND_START)


def test_t8_beginner_mode_has_no_abilities_or_round_skills():
    hero = card("round front 0: boost 10", POKE, ability="optional 0: boost 10")
    table = Table({"f1": hero}, {"f1": having("hidden")}, beginner=True).act("f1")
    assert [move for move in table.moves if move.startswith("skill")] == ["skill 2"]
    assert "Beginner mode" in table.refusal("skill 1")
    assert table.play("skill 2").enemy("f1").hp == 40


@pytest.mark.parametrize("count", [1, 3, 6])
def test_th1_the_sides_take_turns_to_open_with_starless_cards(count):
    match = opened(opening_cards=count)
    (lead,) = told(match, events.WonLead)
    assert [event.seat for event in told(match, events.Placed)] == [lead.seat, 1 - lead.seat] * count
    assert match.to_move == lead.seat
    assert {piece.stars for side in match.view(0).fields for piece in side if piece} == {1}, "round 1 gave the one"


def test_th1_chance_picks_the_lead():
    assert {fudaba.new_match("twinkle-master", seed).view(0).lead for seed in range(10)} == {0, 1}


def test_th2_every_card_gains_a_star_as_a_round_starts():
    table = Table({"f1": card(stars=0), "b1": card(stars=2, status="locked")}, crowd("f3", stars=3)).wait_out_round()
    assert (table.each("stars", 0), table.each("stars", 1)) == ({"f1": 1, "b1": 3}, {"f3": 4})


def test_th2_victory_is_checked_as_a_round_starts():
    table = Table(crowd("f1"), {"f1": card(stars=4), "f2": card()}, fallen=(0, 6)).wait_out_round()
    assert table.outcome == (0, events.SEVEN_FALLEN)


def test_th2_an_empty_field_in_the_opening_loses_nothing():
    match = fudaba.new_match("twinkle-master", 1)
    match.play("place f1")
    assert match.result is None


def test_th3_a_fifth_star_makes_a_card_vanish_after_a_warning():
    table = Table({"f1": card(stars=4), "f2": card(stars=3)}, crowd("f1"))
    assert table.each("fading", 0) == {"f1": True, "f2": False}
    assert table.wait_out_round().view.graveyards == (("own-f1",), ())


def test_th3_whoever_gives_it():
    forced = Table({"f1": card(f"{POKE}, blue gain star")}, {"f1": card(stars=4), "b1": card()})
    assert forced.act("f1", "skill 1", "effect").view.graveyards == ((), ("enemy-f1",))
    gift = Table({"f1": card("normal front 0: stars 2, all allies", stars=4, status="sick"), "f2": card()}, crowd("f1"))
    assert gift.act("f1", "skill 1").view.graveyards == (("own-f1",), ())
    assert not gift.events(events.Damaged), "a card that has vanished takes no Sick damage"


def test_th3_the_other_choice_stops_at_four():
    table = Table({"f1": card(f"{POKE}, blue gain star", stars=4)}, crowd("f1", stars=4), fifth_star="cap")
    assert table.act("f1", "skill 1").view.phase == "pick", "the effect is not offered"
    assert not table.own("f1").fading
    assert (table.wait_out_round().own("f1").stars, table.enemy("f1").stars) == (4, 4)


def test_th4_turns_alternate_until_a_side_has_no_ready_card():
    table = Table(crowd("f1 f2 f3"), crowd("f1")).wait_out_round()
    assert [event.seat for event in table.events(events.ActionEnded)] == [0, 1, 0, 0]


def test_th4_a_side_with_no_turn_has_no_summon():
    table = Table(crowd("f1 f2"), crowd("f1", acted=True), decks=((), ["vega"])).act("f1", "wait")
    assert (table.view.to_move, table.view.phase) == (0, "pick")


def test_th4_a_new_round_changes_the_lead_and_clears_only_acted_and_round_chips():
    table = Table({"f1": card("round front 0: guard 10", damage=20)}, crowd("f1")).act("f1", "skill 1")
    assert table.wait_out_round().own("f1") == ("own-f1", "f1", 30, 2, None, False, None, False)
    assert (table.view.round, table.view.lead, table.view.to_move) == (2, 1, 1)


@pytest.mark.parametrize(
    ("options", "stars", "acted"), [({}, 1, False), ({"summon_stars": 4, "summon_ready": False}, 4, True)]
)
def test_th5_the_summoned_card_must_be_placed(options, stars, acted):
    table = Table(crowd("f1"), crowd("f1 f2 f3 b1"), decks=((), ["vega"]), make_room=False, **options)
    assert table.act("f1", "wait").play("draw vega").moves == ["place b2", "place b3"]
    assert table.play("place b3").enemy("b3")._asdict().items() >= {"stars": stars, "acted": acted}.items()
    assert ("pick b3" in table.moves) != acted


def test_th5_nothing_is_revealed_onto_a_full_field():
    table = Table(crowd("f1"), crowd(), decks=((), ["vega"])).act("f1", "wait")
    assert (table.view.phase, table.view.deck_sizes) == ("pick", (0, 1))


def test_th6_steps_go_to_adjacent_empty_squares_while_stars_last():
    table = Table({"f3": card(stars=2), "b3": card()}, crowd("f1"), trade_places=False).act("f3")
    assert table.moves == ["skill 1", "step f2", "wait"]
    assert table.play("step f2").moves == ["skill 1", "step f1", "step f3", "step b2", "wait"]
    assert table.play("step b2").moves == ["wait"]


def test_th6_the_price_of_a_step_is_an_option():
    table = Table(crowd("f1", stars=3), crowd("f1"), step_cost=2).act("f1", "step f2")
    assert table.refusal("step f3") == "Moving costs 2 stars, but Own-f1 has 1."


def test_th7_a_card_uses_one_skill_and_only_its_own_optional_ability():
    table = Table({"f1": card(), "f2": card(ability="optional 0: boost 10")}, crowd("f1")).act("f1")
    assert table.refusal("skill 1 ability") == "Own-f1 has no optional ability."
    assert table.play("skill 1").view.to_move == 1


def test_th8_an_action_resolves_in_order():
    hero = card("spend front 1: damage 10, front row, red gain star", ability="optional 0 hp 10: boost 10", hp=20)
    hero.stars, hero.status = 2, "sick"
    table = Table({"f1": hero, "b1": card()}, {"f1": card(hp=20), "f2": card(stars=4), "b1": card()})
    table.act("f1", "skill 1 ability", "effect")
    assert [f"{type(event).__name__} {event.card}" for event in table.events(events.CardEvent)] == [
        *("UsedSkill own-f1", "Damaged own-f1", "Damaged enemy-f1", "Damaged enemy-f2", "Defeated enemy-f1"),
        *("UsedEffect own-f1", "StarsChanged enemy-f2", "Vanished enemy-f2", "Damaged own-f1", "Defeated own-f1"),
    ]
    assert table.log.seen[0][-1] == events.ActionEnded(0)


def test_th8_bonuses_are_fixed_before_paying():
    hero = card("spend front 2: damage 10, one front", ability="automatic 2: boost 20", stars=2)
    assert Table({"f1": hero}, crowd("f1")).act("f1", "skill 1").enemy("f1").hp == 20


def test_th8_a_guardian_protects_against_the_blow_that_fells_it_but_not_the_effect_after():
    guardian = having("guard 10 and immune sick, all allies", hp=10)
    table = Table({"f1": card("normal front 0: damage 20, front row, blue sick")}, {"f1": guardian, "f2": card()})
    table.act("f1", "skill 1", "effect")
    assert (table.each("hp"), table.each("status")) == ({"f2": 40}, {"f2": "sick"})


def test_th8_an_effect_that_silences_a_guardian_does_not_reach_those_it_guarded():
    enemy = {"f1": having("immune lock, back allies"), "b1": card()}
    table = Table({"f1": card(f"{ZAP}, blue lock")}, enemy).act("f1", "skill 1", "effect")
    assert table.each("status") == {"f1": "locked", "b1": None}


def test_th8_cards_defeated_together_all_count():
    table = Table({"f1": card(ZAP)}, crowd("f1 f2 b3", hp=10) | crowd("b1"), fallen=(0, 5)).act("f1", "skill 1")
    assert (len(table.view.graveyards[1]), table.outcome) == (8, (0, events.SEVEN_FALLEN))


def test_th9_round_30_ends_in_a_draw():
    table = Table(crowd("f1"), crowd("f1"), round=29).wait_out_round()
    assert table.outcome == (None, None)
    assert table.wait_out_round().outcome == ("draw", events.OUT_OF_ROUNDS)


def test_th18_both_decks_may_hold_a_card_and_only_the_own_one_is_shown():
    match = fudaba.new_match("twinkle-master", 1, decks=["charge", "charge"])
    assert match.setup["decks"][0] == match.setup["decks"][1]
    seat = 1 - fudaba.new_match("twinkle-master", 1).to_move
    match = fudaba.new_match("twinkle-master", 1)
    secrets = set(match.setup["decks"][1 - seat]) - set(match.setup["decks"][seat])
    shown = repr((match.view(seat), match.events(seat)))
    assert {card for card in secrets if repr(card) in shown} <= {match.view(seat).pending.summoned}


@pytest.mark.parametrize(("stars", "hp"), [(1, 20), (2, 40)])
def test_th21_abilities_are_read_before_a_rounds_stars_arrive(stars, hp):
    own = {"f1": card(ability="automatic 2: regenerate 20", stars=stars, damage=30)}
    assert Table(own, crowd("f1")).wait_out_round().own("f1").hp == hp


@pytest.mark.parametrize(
    "option", [{"beginner": 1}, {"opening_cards": 7}, {"step_cost": 0}, {"summon_stars": True}, {"fifth_star": "x"}]
)
def test_an_option_out_of_range_lists_its_choices(option):
    with pytest.raises(fudaba.BadSetup, match=f"“{next(iter(option))}” must be one of"):
        fudaba.new_match("twinkle-master", **option)


def test_a_record_keeps_every_option_and_the_cards_of_ready_made_decks():
    setup = fudaba.load_match(opened(step_cost=2).record()).setup
    assert (setup["step_cost"], setup["fifth_star"], len(setup["decks"][0])) == (2, "vanish", 18)
