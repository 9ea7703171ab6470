"""The search and its answers, on a seeded slice of the books. `python -m tools.prove_puzzles` proves them all."""

import pickle
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from fudaba.games import GAMES
from fudaba.puzzles.answers import respond, solution
from fudaba.puzzles.attempt import Attempt
from fudaba.puzzles.book import book
from fudaba.puzzles.goals import Goal
from fudaba.puzzles.solver import Solver, puzzle_rules_for
from fudaba.twinkle import decks
from fudaba.zenshinken.rules import Bout
from tests.engine.puzzles.playing import first, first_lines
from tools.puzzles.proving import flaws, play


def one_of_each_sort(game):
    """By goal and card set."""
    shuffled = Random(game).sample(book(game), len(book(game)))
    return {(each.goal.kind, each.goal.turns, each.pairing.options.get("cards")): each for each in shuffled}.values()


SLICE = [puzzle for game in GAMES for puzzle in one_of_each_sort(game)]
every_puzzle = pytest.mark.parametrize("puzzle", SLICE, ids=lambda puzzle: f"{puzzle.game}-{puzzle.id}")


@every_puzzle
def test_a_puzzle_is_proved_from_the_view_and_plays_out_as_proved(puzzle):
    assert list(flaws(puzzle)) == []


@pytest.mark.parametrize("game", GAMES)
def test_every_right_line_is_accepted_and_leads_to_the_goal(game):
    puzzle = first(game, "win", 2)
    for line in first_lines(puzzle, right=True):
        attempt = play(Attempt(puzzle), line)
        while attempt.solved is None:
            assert attempt.on_course
            play(attempt, solution(*attempt.question()))
        assert attempt.solved


@pytest.mark.parametrize(
    ("kind", "result", "turns_left", "scored", "met"),
    [
        ("gain", None, 1, 1, None),
        ("gain", None, 1, 2, True),
        ("gain", None, 0, 1, False),
        ("gain", 1, 1, 2, False),
        ("gain", 0, 1, 1, True),
        ("gain", "draw", 1, 2, False),
        ("deny", None, 1, 2, None),
        ("deny", None, 0, 2, True),
        ("deny", None, 1, 3, False),
        ("deny", 1, 1, 1, False),
    ],
)
def test_a_goal_of_two_points(kind, result, turns_left, scored, met):
    assert Goal(0, kind, 1, 2).met(result, turns_left, scored) is met


def test_a_goal_counts_down_as_cards_are_played():
    puzzle = first("zenshinken", "gain", 2)
    attempt, played = play(Attempt(puzzle), puzzle.line), sum(move.startswith("play") for move in puzzle.line)
    assert attempt.goal.count == puzzle.goal.count - played


def test_questions_and_answers_can_cross_to_the_worker():
    puzzle = first("twinkle-master", "win", 2)
    attempt = Attempt(puzzle)
    for move in puzzle.line:
        attempt.play(move)
    assert not attempt.players_turn
    assert pickle.loads(pickle.dumps(respond(*pickle.loads(pickle.dumps(attempt.question()))))).on_course
    assert play(attempt, ()).players_turn or attempt.solved


@every_puzzle
def test_making_a_hidden_card_appear_changes_nothing_that_the_player_sees(puzzle):
    rng, rules, seat = Random(1), puzzle_rules_for(puzzle.game), puzzle.goal.seat
    state = Attempt(puzzle).view(seat).deal(rng)
    while state.result is None:
        step = rng.choice(state.legal_moves() if state.to_move == seat else rules.conceivable(state))
        seen = state.view(seat)
        if state.to_move != seat:
            rules.make_possible(state, step)
        assert state.view(seat) == seen
        assert step in state.legal_moves()
        state.apply(step)
        if puzzle.game == "twinkle-master":
            theirs = state.view(1 - seat)
            assert decks.problems(state.cards, [*theirs.deck, *theirs.revealed(1 - seat)]) == []


def test_they_may_summon_exactly_the_cards_that_some_legal_deck_holds():
    for puzzle in book("twinkle-master")[::150]:
        view, rng = Attempt(puzzle).view(puzzle.goal.seat), Random(2)
        state, other = view.deal(rng), 1 - view.seat
        if view.deck_sizes[other]:
            state.to_move, state.phase = other, "summon"
            dealt = {draw for _ in range(150) for draw in view.deal(rng).decks[other]}
            assert set(puzzle_rules_for(puzzle.game).conceivable(state)) == dealt


def cards_left(state, goal):
    return (state.hands[goal.counted_seat] | state.decks[goal.counted_seat]).bit_count()


def forced(worlds, goal, turns, held):
    """The slow, plain definition: one choice must serve every true state that the player cannot tell apart."""
    state, seat = worlds[0], goal.seat
    if (met := goal.met(state.result, turns, held - cards_left(state, goal))) is not None:
        return met
    outcomes = {}
    for world in worlds:
        for step in world.legal_moves():
            reached = world.copy()
            reached.apply(step)
            outcomes.setdefault(reached.view(seat), {})[reached.hands[1 - seat]] = reached
    groups = [list(group.values()) for group in outcomes.values()]
    results = (
        forced(group, goal, turns - (state.to_move == goal.counted_seat != group[0].to_move), held) for group in groups
    )
    return any(results) if state.decides(seat) else all(results)


@pytest.mark.parametrize(("kind", "turns"), [("win", 2), ("gain", 2), ("deny", 1)])
def test_the_search_agrees_with_trying_every_hand_that_fits(kind, turns):
    compared = Counter()
    for puzzle in book("zenshinken"):
        if (puzzle.goal.kind, puzzle.goal.turns) != (kind, turns) or compared.total() > 6:
            continue
        view, goal = Attempt(puzzle).question()
        if not 4 < len(view.unseen) <= 6:
            continue
        solver = Solver(view, goal)
        for line, reached in solver.lines(solver.root):
            worlds = [Bout.fitting(view, hand) for hand in combinations(view.unseen, 4)]
            for world in worlds:
                for move in line:
                    world.apply(move)
            held = cards_left(solver.root.state, goal)
            assert forced(worlds, goal, reached.turns_left, held) == solver.succeeds(reached)
            compared[solver.succeeds(reached)] += 1
    assert compared[True]
    assert compared[False]
