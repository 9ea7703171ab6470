"""A try at a puzzle: a match in which the draws and the other seat's moves come from the search's responses."""

from dataclasses import replace
from typing import Any

from fudaba.core.chance import seeded
from fudaba.core.game import View
from fudaba.core.match import Match
from fudaba.games import game_named
from fudaba.puzzles.answers import Response
from fudaba.puzzles.book import Puzzle
from fudaba.puzzles.goals import Goal
from fudaba.puzzles.solver import puzzle_rules_for


class Attempt(Match[Any]):
    """After the player's line, pass `question()` to `answers.respond`, `take` the response, and play each `reply()`.

    The other seat's hidden cards change to suit its replies, so the record of an attempt may not replay.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(game_named(puzzle.game), puzzle.setup, seeded(0))
        for step in puzzle.steps:
            super().follow(step)
        self.goal = puzzle.goal
        """What is left to do: its `turns` and its `count` go down as the match goes on."""
        self.on_course = True
        self._rules = puzzle_rules_for(puzzle.game)
        self._score = self._rules.score(self._state, self.goal.counted_seat) or 0
        self._answered = True
        self._script: list[str] = []

    @property
    def solved(self) -> bool | None:
        """None until it is over."""
        return self.goal.met(self.result, self.goal.turns)

    @property
    def needs_response(self) -> bool:
        return self.solved is None and not self._answered

    @property
    def has_reply(self) -> bool:
        return bool(self._script)

    @property
    def players_turn(self) -> bool:
        return self.solved is None and self._answered and not self._script

    def question(self) -> tuple[View, Goal]:
        return self.view(self.goal.seat), self.goal

    def take(self, response: Response) -> None:
        self.on_course &= response.on_course
        self._answered, self._script = True, list(response.steps)
        self._resolve_chance()

    def reply(self) -> str:
        """The other seat's next move, which is legal once this has been called."""
        self._rules.make_possible(self._state, self._script[0])
        return self._script[0]

    def follow(self, step: str) -> None:
        before = self._state.copy()
        super().follow(step)
        if before.to_move == self.goal.counted_seat and self._rules.ended_turn(before, self._state):
            self.goal = replace(self.goal, turns=self.goal.turns - 1)
        score = self._rules.score(self._state, self.goal.counted_seat)
        if score is not None and self.goal.kind in ("gain", "deny"):
            self.goal, self._score = replace(self.goal, count=self.goal.count - (score - self._score)), score
        if self._script:
            del self._script[0]
        else:
            self._answered = False

    def _resolve_chance(self) -> None:
        while self._script and self._state.drawing:
            self.follow(self._script[0] if self.to_move == self.goal.seat else self.reply())
