"""Computer players. Each is given a view and nothing else."""

from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any

from fudaba.core.chance import fresh_seed
from fudaba.core.errors import BadSetup, IllegalMove
from fudaba.core.game import View
from fudaba.opponents.locales import _

LEVELS = ("casual",)

# Each module has PLAYERS: for each level, a function from a view and a Random to a move.
_PLAYERS = {"zenshinken": "fudaba.opponents.zenshinken"}


@dataclass(frozen=True)
class Opponent:
    level: str
    seed: int

    def choose(self, view: View) -> str:
        if not view.moves:
            raise IllegalMove(_("This seat has no move to make."))
        players: dict[str, Any] = import_module(_PLAYERS[view.game]).PLAYERS
        # Seeded afresh from the view, so that a reload cannot change the computer's mind.
        move: str = players[self.level](view, Random(f"{self.seed}/{view!r}"))
        return move


def opponent(level: str = "casual", seed: int | None = None, *, seconds: float | None = None) -> Opponent:
    if level not in LEVELS:
        raise BadSetup(_("There is no opponent “{name}”. Choose from: {names}.", name=level, names=", ".join(LEVELS)))
    return Opponent(level, fresh_seed() if seed is None else seed)
