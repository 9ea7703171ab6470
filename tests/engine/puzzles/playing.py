from fudaba.puzzles.attempt import Attempt
from fudaba.puzzles.book import book
from fudaba.puzzles.solver import Solver

RELEASED = 36
"""The first puzzles of each book, which came with release 0.1.0."""


def first(game, kind, turns):
    return next(puzzle for puzzle in book(game) if (puzzle.goal.kind, puzzle.goal.turns) == (kind, turns))


def first_lines(puzzle, right):
    solver = Solver(*Attempt(puzzle).question())
    return [line for line, reached in solver.lines(solver.root) if solver.succeeds(reached) == right]
