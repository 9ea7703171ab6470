"""Computer players. Each is given a view and nothing else."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any

from fudaba.core.chance import fresh_seed
from fudaba.core.errors import BadSetup, IllegalMove
from fudaba.core.game import View
from fudaba.opponents.budget import Budget
from fudaba.opponents.locales import _

LEVELS = ("beginner", "casual", "strong", "expert")
YARDSTICKS = ("random", "greedy", "rollout-400")
"""Fixed players to measure against. They take no notice of a budget."""
NAMES = LEVELS + YARDSTICKS

Player = Callable[[Any, Random], str]

# Each package has PLAYERS: its yardsticks by name.
_PACKAGES = {"zenshinken": "fudaba.opponents.zenshinken", "twinkle-master": "fudaba.opponents.twinkle"}


@dataclass(frozen=True)
class Opponent:
    name: str
    seed: int
    budget: Budget

    def choose(self, view: View) -> str:
        if not view.moves:
            raise IllegalMove(_("This seat has no move to make."))
        name = "greedy" if self.name in LEVELS else self.name
        players = _yardsticks(view.game)
        if name not in players:
            raise _no_such_opponent(name, (*LEVELS, *players))
        # Seeded afresh from the view, so that a reload cannot change the computer's mind.
        return players[name](view, Random(f"{self.seed}/{view!r}"))


def opponent(
    name: str = "casual", seed: int | None = None, *, seconds: float | None = None, playouts: int | None = None
) -> Opponent:
    """A computer player. With `playouts` and no `seconds`, the same seed and view always give the same move."""
    if name not in NAMES:
        raise _no_such_opponent(name, NAMES)
    return Opponent(name, fresh_seed() if seed is None else seed, Budget(seconds, playouts))


def _yardsticks(game: str) -> Mapping[str, Player]:
    return {"random": _at_random, **import_module(_PACKAGES[game]).PLAYERS}


def _at_random(view: View, rng: Random) -> str:
    return rng.choice(view.moves)


def _no_such_opponent(name: str, names: tuple[str, ...]) -> BadSetup:
    return BadSetup(_("There is no opponent “{name}”. Choose from: {names}.", name=name, names=", ".join(names)))
