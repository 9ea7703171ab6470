"""OpenSpiel's ISMCTS with random playouts, on our rules. It needs `pip install open_spiel`."""

from dataclasses import dataclass
from random import Random
from time import process_time
from types import SimpleNamespace
from typing import Any, Self

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from fudaba.core.game import SEATS, State, View
from fudaba.opponents.tactics import final_points

_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL, information=pyspiel.GameType.Information.IMPERFECT_INFORMATION
)
_GAME = SimpleNamespace(get_type=lambda: _TYPE)
_EXPLORATION = 2.0
"""As in OpenSpiel's examples, for returns from -1 to 1."""


@dataclass(slots=True)
class _Adapter:
    """What the bot asks of a state. An action is an index into the legal moves."""

    state: State[Any]

    def get_game(self) -> object:
        return _GAME

    def clone(self) -> Self:
        return type(self)(self.state.copy())

    def current_player(self) -> int:
        return self.state.to_move

    def is_terminal(self) -> bool:
        return self.state.result is not None

    def is_chance_node(self) -> bool:
        return self.state.drawing

    def legal_actions(self, _player: int | None = None) -> list[int]:
        return list(range(len(self.state.legal_moves())))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        actions = self.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def apply_action(self, action: int) -> None:
        self.state.apply(self.state.legal_moves()[action])

    def returns(self) -> list[float]:
        return [2 * (final_points(self.state, seat) or 0) - 1 for seat in SEATS]

    def information_state_string(self) -> str:
        return repr(self.state.view(self.state.to_move))


class _OutOfTime(Exception):
    pass


def search(view: View, seed: int, seconds: float) -> tuple[str, int]:
    """The move after so much processor time, and how many playouts that allowed."""
    rng, deadline, playouts = Random(f"{seed}/{view!r}"), process_time() + seconds, 0
    random_state = np.random.RandomState(rng.getrandbits(32))
    bot = ISMCTSBot(_GAME, RandomRolloutEvaluator(1, random_state), _EXPLORATION, 10**9, random_state=random_state)

    def resample(_state: _Adapter, _player: int) -> _Adapter:
        # The bot has no clock of its own, and asks for a deal before each playout.
        nonlocal playouts
        if process_time() > deadline and playouts > len(view.moves):
            raise _OutOfTime
        playouts += 1
        return _Adapter(view.deal(rng))

    bot.set_resampler(resample)
    root = _Adapter(view.deal(rng))
    try:
        policy = bot.run_search(root)
    except _OutOfTime:
        policy = bot.get_final_policy(root, bot.lookup_node(root))
    action, _weight = max(policy, key=lambda each: (each[1], rng.random()))
    return view.moves[action], playouts
