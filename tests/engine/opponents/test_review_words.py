"""What the coach says of a draw, of a chance that goes against the score, and of a loss with no mistake."""

from dataclasses import replace

import pytest

import fudaba
from fudaba.core.language import LANGUAGES
from fudaba.opponents.review import Advice, Verdict, decisions, drawn_text, explain, line_text, reason
from fudaba.opponents.turning import turning_point
from fudaba.twinkle.opponent import standing as battles
from fudaba.zenshinken.opponent import standing as bouts
from tests.engine.opponents.positions import battle, bout
from tests.engine.twinkle.positions import POKE, Table, built_in, card, crowd

NOTHING = ["Neither your deck nor your placing was to blame."]


def test_a_draw_names_the_cards_that_came_to_that_seat(game):
    match = game.finished(3)
    found = decisions(match)
    assert all(bool(each.draws) == bool(each.before) for each in found)
    drawn = [(each, step) for each in found for step in each.draws if step.startswith("draw")]
    assert len(drawn) > 10
    for each, step in drawn:
        card_id = step.split()[1]
        assert str(each.view.cards[card_id].name) in drawn_text(each)
        assert card_id in each.before.deck
        assert card_id not in each.view.deck


def test_a_chance_that_goes_against_the_score_gets_its_reason():
    weak, strong = {"f1": (30, 1, True)}, dict.fromkeys(("f1", "f2", "f3"), (50, 1, False))
    view, line = battle(weak, strong, fallen=(2, 5)).view(0), ("pick f1", "wait")
    assert explain(view, Advice(line, 0.36)).endswith(" You are ahead, but your cards have 30 HP to their 150.")
    assert explain(view, Advice(line, 0.7)) == explain(view, Advice(line, 0.48)) == reason(view, line)

    view = battle({"f1": (50, 1, True)}, {"f1": (20, 1, True), "f2": (30, 1, True)}, fallen=(5, 2)).view(0)
    assert explain(view, Advice(line, 0.7)).endswith(" You are behind, but their Card 6 could be defeated this round.")
    view = battle({"f1": (50, 1, True)}, {"f1": (50, 1, True)}, fallen=(2, 5)).view(0)
    assert explain(view, Advice(line, 0.3)).endswith("the next few turns look hard for you.")

    view = bout(("jab", "sweep knee"), ("11", "00")).view(0)
    assert explain(view, Advice(("end", "keep"), 0.2)).endswith(
        "You are ahead, but no card in your hand matches your stance."
    )


def verdicts_with(found, seat, chances):
    """The seat's last chance stands for all its later decisions."""
    own = [each for each in found if each.seat == seat]
    chance_at = {each.index: chance for each, chance in zip(own, chances, strict=False)}
    return [Verdict(each.played, *[chance_at.get(each.index, chances[-1])] * 2, 0, 0) for each in found]


def lost(game):
    return next(match for seed in range(20) if (match := game.finished(seed)).result != "draw")


def test_the_turning_point_is_the_fall_that_was_never_made_up(game):
    match = lost(game)
    found, seat = decisions(match), 1 - match.result
    own = [each for each in found if each.seat == seat]
    verdicts = verdicts_with(found, seat, [0.5, 0.1, 0.55, 0.5, 0.2, 0.1])
    turning = turning_point(match, found, verdicts, seat)
    assert (turning.before, turning.after, turning.steps) == (0.5, 0.2, own[4].index)
    assert turning.views == tuple(each.view for each in own[:5])
    assert 0 < len(turning.events) < len(match.events(seat))
    assert turning_point(match, found, verdicts, 1 - seat) is None

    slide = turning_point(match, found, verdicts_with(found, seat, [0.42, 0.3]), seat)
    assert (slide.before, slide.after) == (0.42, 0.3)
    last_minute = turning_point(match, found, verdicts_with(found, seat, [0.6]), seat)
    assert (last_minute.after, last_minute.steps) == (0, len(match.steps))


def test_resigning_a_level_position_has_no_turning_point(game):
    match = game.midway(1)
    match.resign(0)
    found = decisions(match)
    assert turning_point(match, found, verdicts_with(found, 0, [0.5]), 0) is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_turning_point_anywhere_tells_what_happened_there(game, language):
    fudaba.set_language(language)
    match = lost(game)
    found, seat = decisions(match), 1 - match.result
    own = [each for each in found if each.seat == seat]
    for place in range(1, len(own), 3):
        verdicts = verdicts_with(found, seat, [0.5] * place + [0.1])
        turning = turning_point(match, found, verdicts, seat)
        for each in turning.replies or [own[place - 1]]:
            assert line_text(each.view, each.played) in turning.what_happened()
        assert turning.causes()
        assert not set("".join(turning.causes())) & set("{}")
        if own[place].draws:
            unlucky = replace(turning, end=replace(turning.end, verdict=replace(turning.end.verdict, luck=-0.3)))
            assert drawn_text(own[place]) in unlucky.what_happened()


def causes(table):
    return battles.causes(table.view, table.log.seen[0])


def test_waiting_in_the_wrong_row_is_put_down_to_the_placing_and_the_deck_or_the_draws():
    assert causes(Table(crowd("f1 b1"), crowd("f1"))) == ["Placing: Own-b1 stood in the wrong row at that point."]
    table = Table(crowd("f1 f2 b1 b2"), crowd("f1")).wait_out_round()
    assert causes(table) == [
        "Placing: Own-b1 and Own-b2 lost 2 turns waiting in the wrong row. The other side lost 0.",
        "Draws: 4 of your first 4 cards had skills only for the front row.",
    ]
    more = replace(table.view, deck=("enemy-f1",) * 6)
    assert battles.causes(more, table.log.seen[0])[1] == "Deck: 10 of your 18 cards have skills only for the front row."


def test_the_placing_is_not_blamed_for_an_enemy_s_push_or_for_what_both_sides_did():
    assert causes(Table(crowd("f1 b1 b2"), crowd("f1 b1 b2")).wait_out_round()) == NOTHING
    table = Table(crowd("f1"), {"f1": card(f"{POKE}, blue move")}, fifth_star="cap")
    table.act("f1", "wait").act("f1", "skill 1", "effect", "move f1 b1")
    assert causes(table.wait_out_round().wait_out_round()) == NOTHING
    assert table.own("b1")


def test_a_deck_is_blamed_only_for_what_it_lacks():
    def after_two_illnesses(ally):
        enemy = {"f1": card("normal front 0: damage 10, front row, blue sick")}
        return causes(Table({"f1": card(), "f2": ally}, enemy).act("f1", "wait").act("f1", "skill 1", "effect"))

    assert after_two_illnesses(card()) == ["Deck: your cards were made Sick or Locked 2 times, and you had no cure."]
    assert after_two_illnesses(card("normal front 0: heal 10, self, blue cure")) == NOTHING

    def after_vanishing(skill):
        return causes(Table({"f1": card(skill, stars=4), "f2": card()}, crowd("f1")).wait_out_round())

    assert after_vanishing(POKE) == ["Deck: Own-f1 vanished, and has no skill that spends stars."]
    assert after_vanishing("spend front 2: damage 30, one front") == NOTHING


def test_a_bout_counts_the_passes_that_were_forced():
    stuck, free = (bout(("jab", "sweep"), (stance, "00")).view(0) for stance in ("11", "00"))
    assert bouts.causes([stuck, free, free]) == ["Both sides had the same deck."]
    assert bouts.causes([stuck, free, stuck])[0].startswith("Hand: on 2 turns")


def test_an_enemy_is_told_apart_from_an_ally_of_the_same_name():
    view = Table(own={"f1": built_in("regulus")}, enemy={"f1": built_in("regulus"), "f2": built_in("mira")}).view
    assert line_text(view, ["pick f1", "skill 1", "target f1"]) == "Regulus: Royal Claw on their Regulus"
    assert line_text(view, ["pick f1", "skill 1", "target f2"]) == "Regulus: Royal Claw on Mira"
