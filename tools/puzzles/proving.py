"""Proves a puzzle again from what the book holds."""

from collections.abc import Iterator
from random import Random

from fudaba.opponents.tactics import Line
from fudaba.puzzles.answers import respond, solution
from fudaba.puzzles.attempt import Attempt
from fudaba.puzzles.book import Puzzle, id_of
from fudaba.puzzles.solver import Solver
from tools.puzzles.finding import MOST_RIGHT, MOST_WAYS, can_be_sooner


def flaws(puzzle: Puzzle) -> Iterator[str]:
    """Nothing, if the puzzle is sound."""
    if id_of(puzzle.goal, puzzle.steps) != puzzle.id:
        yield "its match has changed"
        return
    solver, rng = Solver(*Attempt(puzzle).question()), Random(puzzle.id)
    lines = dict(solver.lines(solver.root))
    right, wrong = ([line for line in lines if solver.succeeds(lines[line]) == wanted] for wanted in (True, False))
    if puzzle.line not in right:
        yield "its line does not force the goal"
        return
    ways = {solver.rules.mining().main_choice(solver.root.state, line) for line in right}
    if len(right) > MOST_RIGHT * len(lines) or len(ways) > MOST_WAYS[puzzle.goal.kind]:
        yield "too many lines work"
        return
    if can_be_sooner(solver.root.state, puzzle.goal):
        yield "its goal can be forced sooner"
    if not _solves(puzzle, rng.choice(right)):
        yield "a right line is not led to the goal"
    if not _is_refuted(puzzle, rng.choice(wrong), rng):
        yield "a wrong line is not refuted"


def play(attempt: Attempt, line: Line) -> Attempt:
    """The line, and then the search's answer to it."""
    for move in line:
        attempt.play(move)
    if attempt.needs_response:
        attempt.take(respond(*attempt.question()))
    while attempt.has_reply:
        attempt.play(attempt.reply())
    return attempt


def _solves(puzzle: Puzzle, first: Line) -> bool:
    attempt = play(Attempt(puzzle), first)
    while attempt.solved is None and attempt.on_course and (line := solution(*attempt.question())):
        play(attempt, line)
    return bool(attempt.solved)


def _is_refuted(puzzle: Puzzle, first: Line, rng: Random) -> bool:
    """However the player goes on."""
    attempt = play(Attempt(puzzle), first)
    while attempt.solved is None and not attempt.on_course:
        solver = Solver(*attempt.question())
        play(attempt, rng.choice([line for line, _reached in solver.lines(solver.root)]))
    return attempt.solved is False
