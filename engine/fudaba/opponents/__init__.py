"""Computer players. Each is given a view and nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from typing import Any

from fudaba.core.chance import fresh_seed
from fudaba.core.errors import BadSetup, IllegalMove
from fudaba.core.game import View
from fudaba.games import game_named
from fudaba.opponents.budget import Budget, Meter
from fudaba.opponents.levels import choose_without_search
from fudaba.opponents.locales import _
from fudaba.opponents.search import Search
from fudaba.opponents.tactics import Line, Player, Tactics

LEVELS = ("beginner", "casual", "strong", "expert")
YARDSTICKS = ("random", "greedy", "rollout-400")
"""Fixed players to measure against. They take no notice of a budget."""
NAMES = LEVELS + YARDSTICKS

# The expert answers within a second. A little of it is kept back to finish the last playout and send the answer.
EXPERT_BUDGET = Budget(seconds=0.95)
_QUICK_BUDGET = Budget(seconds=0.3)


@dataclass(frozen=True)
class Opponent:
    name: str
    seed: int
    budget: Budget
    _plan: dict[View, str] = field(default_factory=dict, repr=False, compare=False)

    def choose(self, view: View) -> str:
        if not view.moves:
            raise IllegalMove(_("This seat has no move to make."))
        if self.name not in LEVELS:
            return self._as_yardstick(view)
        if len(view.moves) == 1:
            return view.moves[0]
        if view in self._plan:
            return self._plan[view]
        tactics = tactics_for(view.game)
        budget = self.budget or (EXPERT_BUDGET if self.name == "expert" else _QUICK_BUDGET)
        if self.name == "expert":
            line = Search(tactics, view, self._random(view), Meter(budget), tactics.haste(view)).best().line
        else:
            line = choose_without_search(tactics, view, tactics.styles[self.name], self.seed, Meter(budget))
        # With a time limit, the whole line is kept so that it is thought about only once. Without one nothing is
        # kept, because a reproducible move must not depend on what was asked before.
        if budget.seconds is not None:
            self._remember(view, line)
        return line[0]

    def _remember(self, view: View, line: Line) -> None:
        self._plan.clear()
        state = view.deal(Random(0))
        for move, following in pairwise(line):
            state.apply(move)
            self._plan[state.view(view.seat)] = following

    def check(self, game: str) -> None:
        """Raise `BadSetup` if this is a yardstick that the game does not have."""
        if self.name not in LEVELS and self.name not in _yardsticks(game):
            raise _no_such_opponent(self.name, (*LEVELS, *_yardsticks(game)))

    def _as_yardstick(self, view: View) -> str:
        self.check(view.game)
        return _yardsticks(view.game)[self.name](view, self._random(view))

    def _random(self, view: View) -> Random:
        """Seeded afresh from the view, so that a reload cannot change the computer's luck."""
        return Random(f"{self.seed}/{view!r}")


def opponent(
    name: str = "casual", seed: int | None = None, seconds: float | None = None, playouts: int | None = None
) -> Opponent:
    """A computer player. With `playouts` and no `seconds`, the same seed and view always give the same move."""
    if name not in NAMES:
        raise _no_such_opponent(name, NAMES)
    return Opponent(name, fresh_seed() if seed is None else seed, Budget(seconds, playouts))


def tactics_for(game: str) -> Tactics[Any, Any]:
    return game_named(game).tactics()


def _yardsticks(game: str) -> Mapping[str, Player]:
    return {"random": _at_random, **tactics_for(game).yardsticks}


def _at_random(view: View, rng: Random) -> str:
    return rng.choice(view.moves)


def _no_such_opponent(name: str, names: tuple[str, ...]) -> BadSetup:
    return BadSetup(_("There is no opponent “{name}”. Choose from: {names}.", name=name, names=", ".join(names)))
