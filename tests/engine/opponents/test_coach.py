import pickle
import subprocess
import sys
from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

import pytest

import fudaba
from fudaba.core.language import LANGUAGES
from fudaba.core.record import Record
from fudaba.opponents import budget, coach, tactics_for
from fudaba.opponents.budget import Budget
from fudaba.opponents.coach import hint, judge
from fudaba.opponents.review import Verdict, decisions, line_text, reason, summarise
from fudaba.opponents.tactics import after
from tests.card_sets import starlight_rows
from tests.engine.opponents.positions import battle, bout
from tools.setups import played

QUICK, CAREFUL = Budget(playouts=8), Budget(playouts=300)


def shipped(thing):
    return pickle.loads(pickle.dumps(thing))


@cache
def reviewed(game):
    match = game.finished(1)
    found = decisions(match)
    return match, found, [shipped(judge(each.view, each.played, QUICK, each.before)) for each in shipped(found)]


def test_a_hint_is_a_whole_line_that_can_be_played(game):
    for seed in range(8):
        match = game.midway(seed)
        view = match.view(match.to_move)
        advice = shipped(hint(shipped(view), playouts=20))
        assert advice == hint(view, playouts=20)
        assert 0 <= advice.chance <= 1
        assert match.preview(advice.line).view != view
        assert reason(view, advice.line)


def test_a_hint_needs_a_decision_and_a_sound_budget(game):
    match = game.start(0)
    with pytest.raises(fudaba.IllegalMove, match="no move"):
        hint(match.view(1 - match.to_move))
    with pytest.raises(fudaba.BadSetup, match="above 0"):
        hint(match.view(match.to_move), seconds=0)


def test_the_coach_answers_even_with_no_time(game):
    for each in decisions(game.finished(2))[::5]:
        assert reason(each.view, hint(each.view, seconds=1e-9).line)
        verdict = judge(each.view, each.played, Budget(seconds=1e-9), each.before)
        assert line_text(each.view, verdict.best)
        assert not verdict.is_mistake or verdict.doubt == 0, "with no playouts, only an exact result may blame a move"


def test_a_verdict_is_the_same_on_a_device_that_stalls(game, monkeypatch):
    found = decisions(game.finished(1))[3::12]
    verdicts = [judge(each.view, each.played, before=each.before) for each in found]
    monkeypatch.setattr(budget, "monotonic", count(step=60).__next__)
    assert [judge(each.view, each.played, before=each.before) for each in shipped(found)[::-1]] == verdicts[::-1]


def test_a_verdict_takes_bounded_work_where_a_turn_has_very_many_lines(monkeypatch):
    wide = {"kind": "normal", "stars": "0", "does": "damage 10", "target": "any 2", "effect": "blue sick"}
    skills = {f"skill{n}_{part}": cell for n in (1, 2, 3) for part, cell in wide.items()}
    skills |= {f"skill{n}_row": row for n, row in ((1, "front"), (2, "back"), (3, "back"))}
    rows = [
        {name: row[name] for name in ("id", "name_en", "attribute")} | skills | {"hp": "90"} for row in starlight_rows()
    ]
    match = fudaba.new_match("twinkle-master", 1, cards=rows, opening_cards=6)
    while match.view(0).round == 0:
        match.play(match.legal_moves()[0])
    view, tactics, seen = match.view(match.to_move), tactics_for("twinkle-master"), count()
    lines = [line for line, _reached in tactics.options(view.deal(Random(0)))]
    monkeypatch.setattr(tactics, "log_odds", lambda *_given: next(seen) % 7 / 70)
    judge(view, lines[0])
    assert len(lines) > 500
    # The playout that is under way is finished.
    assert next(seen) < coach.REVIEW_POSITIONS + 10 * len(lines)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_has_a_name_and_a_reason(game, language):
    fudaba.set_language(language)
    for seed in range(6):
        for each in decisions(game.finished(seed)):
            name, why = line_text(each.view, each.played), reason(each.view, each.played)
            assert name
            assert why.endswith("。" if language == "ja" else ".")
            assert not set(name + why) & set("{}")


def test_reasons_tell_what_the_line_does():
    view = bout(("jab elbow palm spear", "sweep"), ("00", "00"), ("", "sidekick"), decks=("axe", "")).view(0)
    assert reason(view, ["play palm"]) == "Leaves only the low lane open. Draws you a fresh card."
    assert reason(view, ["play jab", "play elbow"]).startswith("Chains 2 cards")
    assert line_text(view, ["play jab", "play elbow"]) == "Jab → Elbow Strike"
    assert line_text(view, ["end", "flip lower"]) == "Pass → Flip to 01"
    view = battle({"f1": (50, 1, True)}, {"f1": (20, 1, True), "f2": (20, 1, False), "f3": (50, 1, True)}).view(0)
    assert [reason(view, ["pick f1", "skill 1", f"target f{n}"]) for n in (1, 2, 3)] == [
        "Defeats Card 6 before it can act.",
        "Defeats Card 7.",
        "Wears Card 8 down to 30 HP.",
    ]
    assert line_text(view, ["pick f1", "skill 1", "target f2"]) == "Card 0: Poke on Card 7"


def test_a_better_line_is_told_by_how_it_differs():
    view = bout(("jab elbow palm spear", "sweep"), ("00", "00"), ("", "sidekick"), decks=("axe", "")).view(0)
    assert reason(view, ["play palm"], rather_than=["play jab", "end"]) == "Leaves only the low lane open."

    full = dict.fromkeys(("f1", "f2", "f3", "b1", "b2", "b3"), (50, 1, True)) | {"f2": (20, 1, False)}
    view = battle({"f1": (50, 1, True)}, full).view(0)
    wear, defeat = (["pick f1", "skill 1", f"target {square}"] for square in ("f3", "f2"))
    assert reason(view, wear, rather_than=defeat) == "Wears Card 8 down to 30 HP."
    assert "lets them summon a fresh card" in reason(replace(view, deck_sizes=(0, 1)), wear, rather_than=defeat)


@pytest.mark.parametrize(
    ("moves", "complaint"),
    [
        ([], "stops short"),
        (["end"], "stops short"),
        (["play axe"], "no card"),
        (["play palm", "keep"], "stops at"),
    ],
)
def test_a_broken_line_is_refused(moves, complaint):
    view = bout(("jab elbow palm spear", "sweep"), ("00", "00"), decks=("axe", "")).view(0)
    for use in (reason, line_text, judge):
        with pytest.raises(fudaba.IllegalMove, match=complaint):
            use(view, moves)


def test_decisions_cover_every_move_and_no_draw(game):
    for seed in range(5):
        match = game.finished(seed)
        found = decisions(match)
        assert [move for each in found for move in each.played] == [
            step for step in match.steps if step.split()[0] not in ("draw", "lead")
        ]
        for each in found[::7]:
            earlier = fudaba.load_match(Record(game.game, match.setup, match.steps[: each.index]).text())
            assert (earlier.to_move, earlier.view(each.seat)) == (each.seat, each.view)
            assert tuple(match.steps[each.index :][: len(each.played)]) == each.played


def test_a_resigned_or_unfinished_match_can_be_reviewed(game):
    for seed in range(5):
        match = game.midway(seed)
        found = decisions(match)
        assert all(len(seat.chances) == len(match.steps) + 1 for seat in summarise(match, found, []))
        match.resign(1)
        assert decisions(match) == found
        assert [seat.chances[-1] for seat in summarise(match, found, [])] == [1, 0]


def test_a_review_graphs_every_step_and_ranks_the_mistakes(game):
    match, found, verdicts = reviewed(game)
    for seat, review in enumerate(shipped(summarise(match, found, verdicts))):
        assert len(review.chances) == len(match.steps) + 1
        assert all(0 <= chance <= 1 for chance in review.chances)
        assert review.chances[-1] == (0.5 if match.result == "draw" else match.result == seat)
        losses = [each.verdict.loss for each in review.mistakes]
        assert losses == sorted(losses, reverse=True)
        for each in review.mistakes:
            assert each.decision.seat == seat
            assert each.verdict.best != each.decision.played
            assert review.chances[each.decision.index] == pytest.approx(each.verdict.best_chance)


def test_luck_and_play_move_the_graph_at_different_steps():
    match = fudaba.new_match("zenshinken", 0)
    for _move in range(9):
        match.play(match.legal_moves()[0])
    found = decisions(match)
    level = Verdict(("keep",), 0.5, 0.5, 0.0, 0.0)
    chosen = next(each for each in found[2:] if each.seat == 1 and each.before)
    swing = replace(level, best_chance=0.7, played_chance=0.4, luck=0.2)
    novice, master = summarise(match, found, [level] * found.index(chosen) + [swing])
    assert novice.chances[chosen.index - 1 : chosen.index + 2] == pytest.approx((0.5, 0.3, 0.6))
    assert (master.luck, master.lost_by_mistakes) == pytest.approx((0.2, 0.3))
    assert [each.decision for each in master.draws + master.mistakes] == [chosen, chosen]
    assert novice.draws == novice.mistakes == ()


def test_throwing_away_a_win_is_a_mistake_and_taking_it_is_not():
    view = bout(hands=("jab thrust", "knee"), stances=("00", "00"), table=("", "sidekick")).view(0)
    win = ("play jab", "play thrust")
    assert judge(view, ["end", "keep"], CAREFUL) == Verdict(win, 1, 0, 0, 0)
    assert not judge(view, win, CAREFUL).is_mistake


def test_a_loss_within_the_noise_is_no_mistake():
    assert Verdict(("keep",), 0.6, 0.45, 0.01, 0).is_mistake
    assert not Verdict(("keep",), 0.6, 0.45, 0.08, 0).is_mistake


def test_the_draw_that_completes_a_chain_is_lucky():
    state = bout(
        ("jab stomp spear palm", "knee whirl axe rising"), ("00", "00"), ("", "sidekick"), ("thrust knee", "chop")
    )
    before = after(state, ["play palm"])
    luck = {
        card: judge(after(before, [f"draw {card}"]).view(0), ["keep"], QUICK, before.view(0)).luck
        for card in ("thrust", "knee")
    }
    assert luck["thrust"] > 0 > luck["knee"]


def test_the_evaluation_knows_nothing_hidden(game):
    tactics = tactics_for(game.game)
    for seed in range(10):
        match = game.midway(seed)
        view = match.view(match.to_move)
        values = [
            [tactics.log_odds(state, view.seat) for _line, state in tactics.options(view.deal(Random(n)))]
            for n in (1, 2)
        ]
        assert values[0] == values[1]


def test_the_light_half_loads_no_weights(game):
    script = f"""
import fudaba
from fudaba.opponents import network, review
match = fudaba.new_match({game.game!r}, 0)
while match.result is None:
    match.play(match.legal_moves()[0])
found = review.decisions(match)
print(review.reason(found[9].view, found[9].played), review.line_text(found[9].view, found[9].played))
review.summarise(match, found, [])
print(network.shipped.cache_info().misses)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("\n0\n")


def test_the_seats_do_not_both_think_they_are_ahead(game):
    found = [each for seed in range(4) for each in decisions(played(game.game, "strong", Random(seed)))[:16]]
    by_seat = [[hint(each.view, playouts=4).chance for each in found if each.seat == seat] for seat in (0, 1)]
    assert sum(sum(chances) / len(chances) for chances in by_seat) == pytest.approx(1, abs=0.12)
