"""Looks through seeded self-play for positions that make good puzzles."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import log2
from random import Random
from typing import Any

from fudaba.core.game import State
from fudaba.games import game_named
from fudaba.opponents import tactics_for
from fudaba.opponents.tactics import Line, after
from fudaba.puzzles.answers import appeal, resist
from fudaba.puzzles.book import Puzzle, id_of, packed
from fudaba.puzzles.goals import Goal
from fudaba.puzzles.rules import Pairing
from fudaba.puzzles.solver import Node, Solver, TooLarge, puzzle_rules_for

MOST_STEPS = 30_000
"""The most search steps that judging every first line and playing a solution may take, so that the page is quick."""
FIRST_LOOK = 8_000
"""The steps allowed for finding one right line. Most positions that need more would not pass."""
MOST_RIGHT = 0.4
"""The share of first lines that may work."""
MOST_WAYS = {"win": 2, "hold": 1, "gain": 1, "deny": 1}
"""How many first moves may work, of those that a person would tell apart."""
TRAP_BITS, TURN_BITS = 2.0, 1.0
"""What difficulty gains where the most tempting line fails, and for each turn to foresee after the player's first."""
_NOISE = 0.5
"""In units of plain gain. It makes the players of the mined matches differ from one another."""


@dataclass(frozen=True)
class Find:
    puzzle: Puzzle
    """It has no rating and no day yet."""
    difficulty: float
    match: int = 0


class _Flawed(Exception):
    """The goal can be forced, but too easily."""


def mine(game: str, seed: int) -> list[Find]:
    """The finds of one match."""
    rng = Random(f"{game}/{seed}")
    pairing = puzzle_rules_for(game).mining().pairing(rng)
    finds = (examine(game, pairing, steps, state) for steps, state in _turns(game, pairing, rng))
    return [replace(find, match=seed) for find in finds if find]


def _turns(game: str, pairing: Pairing, rng: Random) -> Iterator[tuple[Line, State[Any]]]:
    """The steps so far and the position, at the start of each line of a match between two greedy players."""
    tactics, state = tactics_for(game), game_named(game).start(puzzle_rules_for(game).setup(pairing))
    steps: Line = ()
    goes_on = False
    while state.result is None:
        seat = state.to_move
        if state.drawing:
            line: Line = (rng.choice(state.legal_moves()),)
            state, goes_on = after(state, line), False
        else:
            if not goes_on:
                yield steps, state
            options = tactics.quick_options(state)
            line, state = max(options, key=lambda each: tactics.plain_gain(each[1], seat) + _NOISE * rng.random())
            goes_on = tactics.line_goes_on(state, seat, line[-1])
        steps += line


def examine(game: str, pairing: Pairing, steps: Line, state: State[Any]) -> Find | None:
    """The position as a puzzle, if it makes a good one."""
    mining, passed_over = puzzle_rules_for(game).mining(), set[bool]()
    for goal in mining.prospects(state):
        if goal.is_defence in passed_over:
            continue
        try:
            if find := _with_goal(pairing, steps, Solver(state.view(goal.seat), goal, FIRST_LOOK), game):
                return find
        except (_Flawed, TooLarge):
            if goal.kind == "win":
                return None  # Any other goal would distract from a win.
            if goal.kind != "hold":
                passed_over.add(goal.is_defence)
    return None


def _with_goal(pairing: Pairing, steps: Line, solver: Solver, game: str) -> Find | None:
    """None if the goal cannot be forced."""
    root, goal, mining = solver.root, solver.goal, solver.rules.mining()
    # The lines that the computer tells apart are far fewer than all, and settle most positions.
    if not _right_lines(solver, ((line, solver.along(root, line)) for line, _ in solver.tactics.options(root.state))):
        return None
    solver.most_steps = MOST_STEPS
    lines = dict(solver.lines(root))
    right = _right_lines(solver, lines.items())
    natural = solver.tactics.natural(root.state, [(line, node.state) for line, node in lines.items()])
    if len(right) > MOST_RIGHT * len(lines) or all(line in right for line, _reached in natural):
        raise _Flawed
    if can_be_sooner(root.state, goal):
        raise _Flawed
    bits = difficulty(solver)
    letters = packed(game, solver.rules.setup(pairing), steps + right[0])
    puzzle = Puzzle(
        id=id_of(goal, steps),
        game=game,
        goal=goal,
        rating=0,
        idea=mining.idea(root.state, goal, right, [line for line in lines if line not in right]),
        day=None,
        pairing=pairing,
        packed_steps=letters[: len(steps)],
        packed_line=letters[len(steps) :],
    )
    return Find(puzzle, round(bits, 2))


def sameness(puzzle: Puzzle) -> Hashable:
    """A key that is equal for two puzzles that would feel like one."""
    state = after(game_named(puzzle.game).start(puzzle.setup), puzzle.steps)
    return puzzle.goal.kind, puzzle.goal.turns, puzzle_rules_for(puzzle.game).mining().gist(state, puzzle.line)


def can_be_sooner(state: State[Any], goal: Goal) -> bool:
    if goal.is_defence or goal.turns == 1:
        return False
    sooner = Solver(state.view(goal.seat), replace(goal, turns=goal.turns - 1))
    return sooner.succeeds(sooner.root)


def _right_lines(solver: Solver, lines: Iterable[tuple[Line, Node]]) -> list[Line]:
    """Raises `_Flawed` as soon as they come to too many different moves."""
    right, ways, mining = [], set[Hashable](), solver.rules.mining()
    for line, reached in lines:
        if solver.succeeds(reached):
            right.append(line)
            ways.add(mining.main_choice(solver.root.state, line))
            if len(ways) > MOST_WAYS[solver.goal.kind]:
                raise _Flawed
    return right


def difficulty(solver: Solver) -> float:
    """The bits of luck needed to follow a solution blindly against a stubborn defence, and more for traps and depth."""
    node, goal = solver.root, solver.goal
    bits = TURN_BITS * (2 * goal.turns - (1 if goal.is_defence else 2))
    while solver.is_open(node):
        reached = dict(solver.lines(node))
        right = [line for line in reached if solver.succeeds(reached[line])]
        appeals = {line: appeal(solver, reached[line], goal.seat) for line in reached}
        best = max(right, key=appeals.__getitem__)
        # Once the first line is found, the rest is partly foreseen.
        weight = 1 if node is solver.root else 0.5
        bits += weight * (TRAP_BITS * (max(appeals.values()) > appeals[best]) - log2(_luck(list(reached), right)))
        _steps, node = resist(solver, reached[best])
    return bits


def _luck(lines: Sequence[Line], right: Sequence[Line], depth: int = 0) -> float:
    """The chance of ending on a right line, if each of its moves is picked at random."""
    if len(lines[0]) == depth or not right:
        return bool(right)
    moves = dict.fromkeys(line[depth] for line in lines)
    branches = (([each for each in group if each[depth] == move] for group in (lines, right)) for move in moves)
    return sum(_luck(going_on, still_right, depth + 1) for going_on, still_right in branches) / len(moves)
