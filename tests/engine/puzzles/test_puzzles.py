import pickle
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from fudaba.games import GAMES
from fudaba.puzzles.answers import respond, solution
from fudaba.puzzles.attempt import Attempt
from fudaba.puzzles.book import GRADES, book, daily
from fudaba.puzzles.solver import Solver, puzzle_rules_for
from fudaba.twinkle import decks
from fudaba.zenshinken.rules import Bout
from tests.engine.puzzles.playing import answer, first_lines, play

PUZZLES = [puzzle for game in GAMES for puzzle in book(game)]
every_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: f"{puzzle.game}-{puzzle.id}")


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_a_graded_and_varied_book(game):
    puzzles = book(game)
    grades = [puzzle.grade for puzzle in puzzles]
    assert grades == sorted(grades)
    assert min(map(grades.count, GRADES)) >= 10
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles)
    assert {(puzzle.goal.kind, puzzle.goal.turns) for puzzle in puzzles} >= {("win", 1), ("win", 2), ("hold", 1)}
    assert max(Counter(puzzle.idea for puzzle in puzzles).values()) <= len(puzzles) / 3


@pytest.mark.parametrize("game", GAMES)
def test_every_puzzle_has_its_day_before_any_comes_again(game):
    assert len({daily(game, 740_000 + day).id for day in range(len(book(game)))}) == len(book(game))


@every_puzzle
def test_a_puzzle_is_proved_from_the_view_and_is_not_trivial(puzzle):
    view, goal = Attempt(puzzle).question()
    solver = Solver(view, goal)
    lines = dict(solver.lines(solver.root))
    assert solver.succeeds(lines[puzzle.line])
    assert not all(map(solver.succeeds, lines.values()))
    if goal.kind == "win" and goal.turns > 1:
        sooner = Solver(view, replace(goal, turns=goal.turns - 1))
        assert not sooner.succeeds(sooner.root)


@every_puzzle
def test_every_right_line_is_accepted_and_leads_to_the_goal(puzzle):
    for line in first_lines(puzzle, right=True):
        attempt = play(Attempt(puzzle), line)
        while attempt.solved is None:
            assert attempt.on_course
            play(attempt, solution(*attempt.question()))
        assert attempt.solved


@every_puzzle
def test_a_wrong_line_is_refuted_however_the_player_goes_on(puzzle):
    rng, wrong = Random(puzzle.id), first_lines(puzzle, right=False)
    for line in rng.sample(wrong, min(3, len(wrong))):
        attempt = play(Attempt(puzzle), line)
        while attempt.solved is None:
            assert not attempt.on_course
            solver = Solver(*attempt.question())
            lines = dict(solver.lines(solver.root))
            assert not any(map(solver.succeeds, lines.values()))
            play(attempt, rng.choice(list(lines)))
        assert attempt.solved is False


def test_questions_and_answers_can_cross_to_the_worker():
    attempt = Attempt(book("twinkle-master")[-1])
    for move in book("twinkle-master")[-1].line:
        attempt.play(move)
    assert not attempt.players_turn
    assert pickle.loads(pickle.dumps(respond(*pickle.loads(pickle.dumps(attempt.question()))))).on_course
    assert answer(attempt).players_turn or attempt.solved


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
    for puzzle in book("twinkle-master")[::6]:
        view, rng = Attempt(puzzle).view(puzzle.goal.seat), Random(2)
        state, other = view.deal(rng), 1 - view.seat
        if view.deck_sizes[other]:
            state.to_move, state.phase = other, "summon"
            dealt = {draw for _ in range(150) for draw in view.deal(rng).decks[other]}
            assert set(puzzle_rules_for(puzzle.game).conceivable(state)) == dealt


def forced(worlds, goal, turns):
    """The slow, plain definition: one choice must serve every true state that the player cannot tell apart."""
    first, seat = worlds[0], goal.seat
    if (met := goal.met(first, turns)) is not None:
        return met
    outcomes = {}
    for world in worlds:
        for step in world.legal_moves():
            reached = world.copy()
            reached.apply(step)
            outcomes.setdefault(reached.view(seat), {})[reached.hands[1 - seat]] = reached
    groups = [list(group.values()) for group in outcomes.values()]
    results = (
        forced(group, goal, turns - (first.to_move == goal.counted_seat != group[0].to_move)) for group in groups
    )
    return any(results) if first.decides(seat) else all(results)


def test_the_search_agrees_with_trying_every_hand_that_fits():
    compared = Counter()
    for puzzle in book("zenshinken"):
        view, goal = Attempt(puzzle).question()
        if not 4 < len(view.unseen) <= 6 or goal.turns != 2 or compared.total() > 30:
            continue
        solver = Solver(view, goal)
        for line, reached in solver.lines(solver.root):
            worlds = [Bout.fitting(view, hand) for hand in combinations(view.unseen, 4)]
            for world in worlds:
                for move in line:
                    world.apply(move)
            assert forced(worlds, goal, reached.turns_left) == solver.succeeds(reached)
            compared[solver.succeeds(reached)] += 1
    assert compared[True]
    assert compared[False]
