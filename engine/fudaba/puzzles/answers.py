"""The search's two answers to a player. Both go by a view alone, and all that goes in and out can be pickled."""

from dataclasses import dataclass
from math import inf

from fudaba.core.game import SEATS, View
from fudaba.opponents.tactics import Line
from fudaba.puzzles.goals import Goal
from fudaba.puzzles.solver import Node, Solver

_DEFENCES_COMPARED = 6


@dataclass(frozen=True, slots=True)
class Response:
    on_course: bool
    """Whether the goal can still be forced."""
    steps: Line
    """The draws and opposing moves up to the player's next decision: a refutation, or else a stubborn defence."""


def solution(view: View, goal: Goal) -> Line | None:
    """A line for the decision that is due, if any will do. One that wins at once comes first, then the shortest."""
    solver = Solver(view, goal)
    lines = sorted(solver.lines(solver.root), key=lambda each: each[1].state.result != goal.seat)
    return next((line for line, reached in lines if solver.succeeds(reached)), None)


def respond(view: View, goal: Goal) -> Response:
    solver = Solver(view, goal)
    return Response(solver.succeeds(solver.root), resist(solver, solver.root)[0])


def resist(solver: Solver, node: Node) -> tuple[Line, Node]:
    """The adversary's steps from here, and where they lead."""
    steps: Line = ()
    on_course = solver.succeeds(node)
    while solver.is_open(node) and not solver.is_players(node):
        lines = sorted(solver.lines(node), key=lambda each: -appeal(solver, each[1], 1 - solver.goal.seat))
        if on_course:
            line, node = min(lines[:_DEFENCES_COMPARED], key=lambda each: _ease(solver, each[1]))
        else:
            line, node = next(each for each in lines if not solver.succeeds(each[1]))
        steps += line
    return steps, node


def appeal(solver: Solver, node: Node, seat: int) -> float:
    """How a position looks to a newcomer in that seat."""
    if node.state.result in SEATS:
        return inf if node.state.result == seat else -inf
    return solver.tactics.plain_gain(node.state, seat)


def _ease(solver: Solver, node: Node) -> float:
    """The share of the player's next lines that work, if the adversary does the first thing that it can until then."""
    while solver.is_open(node) and not solver.is_players(node):
        _line, node = next(solver.lines(node))
    if not solver.is_open(node):
        return 1
    verdicts = [solver.succeeds(reached) for _line, reached in solver.lines(node)]
    return sum(verdicts) / len(verdicts)
