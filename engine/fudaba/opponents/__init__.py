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
from fudaba.opponents.dial import EXPERT, Setting, setting_of
from fudaba.opponents.dial import LEVELS as LEVELS
from fudaba.opponents.levels import choose_without_search
from fudaba.opponents.locales import _
from fudaba.opponents.search import Search
from fudaba.opponents.tactics import Line, Player, Tactics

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
        self.check(view.game)
        if (setting := setting_of(self.name)) is None:
            return _yardsticks(view.game)[self.name](view, self._random(view))
        if len(view.moves) == 1:
            return view.moves[0]
        if view in self._plan:
            return self._plan[view]
        tactics, budget = tactics_for(view.game), self._budget_at(setting)
        meter = Meter(budget)
        if setting.searches:
            style = tactics.styles.get(setting.style)
            line = Search(tactics, view, self._random(view), meter, tactics.haste, style).best().line
        else:
            line = choose_without_search(tactics, view, setting, self.seed, meter)
        # With a time limit, the whole line is kept so that it is thought about only once. Without one nothing is
        # kept, because a reproducible move must not depend on what was asked before.
        if budget.seconds is not None:
            self._remember(view, line)
        return line[0]

    def _budget_at(self, setting: Setting) -> Budget:
        budget = self.budget or (EXPERT_BUDGET if setting.searches else _QUICK_BUDGET)
        limits = [limit for limit in (budget.playouts, setting.playouts) if limit]
        return Budget(budget.seconds, min(limits, default=None))

    def _remember(self, view: View, line: Line) -> None:
        self._plan.clear()
        state = view.deal(Random(0))
        for move, following in pairwise(line):
            state.apply(move)
            self._plan[state.view(view.seat)] = following

    def check(self, game: str) -> None:
        """Raise `BadSetup` if this is a yardstick or a style that the game does not have."""
        setting, styles = setting_of(self.name), tactics_for(game).styles
        if setting is None and self.name not in _yardsticks(game):
            raise _no_such_opponent(self.name, (*LEVELS, *_yardsticks(game)))
        if setting and setting.style and setting.style not in styles:
            problem = _(
                "There is no style “{name}”. Choose from: {names}.", name=setting.style, names=", ".join(styles)
            )
            raise BadSetup(problem)

    def _random(self, view: View) -> Random:
        """Seeded afresh from the view, so that a reload cannot change the computer's luck."""
        return Random(f"{self.seed}/{view!r}")


def opponent(
    name: str | float = "casual",
    seed: int | None = None,
    seconds: float | None = None,
    playouts: int | None = None,
    *,
    style: str = "",
) -> Opponent:
    """A computer player. With `playouts` and no `seconds`, the same seed and view always give the same move.

    `name` is a level, a yardstick, or a strength from 0 to 3. A style may also follow it, as in “1.5:patient”.
    """
    name = f"{name:.6f}".rstrip("0").rstrip(".") if isinstance(name, float) else str(name)
    name = f"{name}:{style}" if style else name
    if name not in YARDSTICKS and setting_of(name) is None:
        raise _no_such_opponent(name, NAMES)
    return Opponent(name, fresh_seed() if seed is None else seed, Budget(seconds, playouts))


def rating(game: str, strength: float) -> int:
    """On a scale like chess's, on which 100 points more means a score of 64%."""
    ratings = game_named(game).ratings
    place = min(max(strength / EXPERT, 0), 1) * (len(ratings) - 1)
    below = min(int(place), len(ratings) - 2)
    return round(ratings[below] + (ratings[below + 1] - ratings[below]) * (place - below))


def tactics_for(game: str) -> Tactics[Any, Any]:
    return game_named(game).tactics()


def _yardsticks(game: str) -> Mapping[str, Player]:
    return {"random": _at_random, **tactics_for(game).yardsticks}


def _at_random(view: View, rng: Random) -> str:
    return rng.choice(view.moves)


def _no_such_opponent(name: str, names: tuple[str, ...]) -> BadSetup:
    return BadSetup(
        _(
            "There is no opponent “{name}”. Choose a strength from 0 to 3, or one of: {names}.",
            name=name[:40],
            names=", ".join(names),
        )
    )
