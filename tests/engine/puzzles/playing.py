from fudaba.puzzles.answers import respond
from fudaba.puzzles.attempt import Attempt
from fudaba.puzzles.solver import Solver


def first_lines(puzzle, right):
    solver = Solver(*Attempt(puzzle).question())
    return [line for line, reached in solver.lines(solver.root) if solver.succeeds(reached) == right]


def answer(attempt):
    if attempt.needs_response:
        attempt.take(respond(*attempt.question()))
    while attempt.has_reply:
        attempt.play(attempt.reply())
    return attempt


def play(attempt, line):
    for move in line:
        attempt.play(move)
    return answer(attempt)
