"""Exhaustive search on the real rules. The player chooses their own moves; an adversary chooses all else.

That is the other seat's moves, its hidden cards, and every draw. The search starts from a view, so what it proves
holds for each hand and deck that fits the view.
"""

from collections.abc import Hashable, Iterator, Sequence
from math import inf
from random import Random
from typing import Any, NamedTuple

from fudaba.core.game import State, View
from fudaba.games import game_named
from fudaba.opponents import tactics_for
from fudaba.opponents.tactics import Line
from fudaba.puzzles.goals import Goal
from fudaba.puzzles.rules import PuzzleRules


class Node(NamedTuple):
    state: State[Any]
    turns_left: int


class TooLarge(Exception):
    """The search has taken more steps than it was allowed."""


def puzzle_rules_for(game: str) -> PuzzleRules[Any]:
    rules = game_named(game).puzzle_rules()
    if rules is None:
        raise LookupError(f"{game} has no puzzles")
    return rules


class Solver:
    def __init__(self, view: View, goal: Goal, most_steps: float = inf) -> None:
        self.goal, self.rules, self.tactics = goal, puzzle_rules_for(view.game), tactics_for(view.game)
        self.root = Node(view.deal(Random(0)), goal.turns)
        self.steps = 0
        self.most_steps, self._counted_seat = most_steps, goal.counted_seat
        self._first_score = self.rules.score(self.root.state, goal.counted_seat) or 0
        self._proved: dict[Hashable, bool] = {}
        self._decisive: dict[Hashable, str] = {}
        """What last settled a choice among the same steps. Trying it first saves most of the search."""

    def succeeds(self, node: Node) -> bool:
        """Whether the goal can be forced from here."""
        state, seat = node.state, self.goal.seat
        if (met := self.met(node)) is not None:
            return met
        key = (node.turns_left, self.tactics.knowledge(state, seat))
        if key not in self._proved:
            choosing, steps = state.decides(seat), self._steps(state)
            choice = (node.turns_left, state.to_move, *steps)
            first = self._decisive.get(choice)
            self._proved[key] = not choosing
            for step in steps if first is None else sorted(steps, key=lambda step: step != first):
                if self.succeeds(self.after(node, step)) == choosing:
                    self._proved[key], self._decisive[choice] = choosing, step
                    break
        return self._proved[key]

    def after(self, node: Node, step: str) -> Node:
        self.steps += 1
        if self.steps > self.most_steps:
            raise TooLarge
        before, turns_left = node
        state = before.copy()
        if state.to_move != self.goal.seat:
            self.rules.make_possible(state, step)
        state.apply(step)
        counts = before.to_move == self._counted_seat and self.rules.ended_turn(before, state)
        return Node(state, turns_left - 1 if counts else turns_left)

    def along(self, node: Node, line: Line) -> Node:
        for step in line:
            node = self.after(node, step)
        return node

    def met(self, node: Node) -> bool | None:
        score = self.rules.score(node.state, self._counted_seat)
        return self.goal.met(node.state.result, node.turns_left, 0 if score is None else score - self._first_score)

    def is_open(self, node: Node) -> bool:
        return self.met(node) is None

    def is_players(self, node: Node) -> bool:
        return self.is_open(node) and node.state.decides(self.goal.seat)

    def lines(self, node: Node) -> Iterator[tuple[Line, Node]]:
        """Each draw, or else the shortest line to each position that the mover can reach, shortest first."""
        mover, seen = node.state.to_move, set()
        unfinished: list[tuple[Line, Node]] = [((), node)]
        for line, before in unfinished:
            for step in self._steps(before.state):
                reached = self.after(before, step)
                key = (reached.turns_left, reached.state.result, self.tactics.knowledge(reached.state, self.goal.seat))
                if key in seen:
                    continue
                seen.add(key)
                if not node.state.drawing and self.tactics.line_goes_on(reached.state, mover, step):
                    unfinished.append(((*line, step), reached))
                else:
                    yield (*line, step), reached

    def _steps(self, state: State[Any]) -> Sequence[str]:
        return state.legal_moves() if state.to_move == self.goal.seat else self.rules.conceivable(state)
