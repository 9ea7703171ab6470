"""python -m benchmarks.speed: playouts a second, and how long the computer takes to answer.

`node benchmarks/in_pyodide.js benchmarks.speed` runs it as the page would. Every view goes through pickle, as it does
on its way to the worker.
"""

import pickle
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.util import find_spec
from random import Random
from time import process_time
from typing import TypeVar, cast

from fudaba import opponent
from fudaba.core.game import View
from fudaba.games import GAMES
from fudaba.opponents import LEVELS, tactics_for
from fudaba.opponents.budget import Budget, Meter
from fudaba.opponents.coach import judge
from fudaba.opponents.review import decisions
from fudaba.opponents.search import Search
from tools.setups import played

T = TypeVar("T")

_SECONDS = 0.2
"""For each position."""


def main() -> None:
    for game in GAMES:
        found = decisions(played(game, "casual", Random(0), "default"))
        views = [each.view for each in found[: len(found) * 3 // 4 : 4] if len(each.view.moves) > 1]
        print(f"{game}\n  random matches played out: {_rate(_random_playouts, views):,.0f} a second")
        print(f"  expert's playouts: {_rate(_search_playouts, views):,.0f} a second")
        if find_spec("pyspiel"):
            print(f"  ISMCTS playouts: {_rate(_ismcts_playouts, views):,.0f} a second")
        for level in LEVELS:
            times = [_timed(opponent(level, 0).choose, each.view) for each in found[:: 4 if level == "expert" else 1]]
            print(f"  {level}: {sum(times) / len(times):.3f} s a decision, at most {max(times):.3f} s")
        times = [_timed(lambda sent: judge(sent.view, sent.played, before=sent.before), each) for each in found]
        print(f"  review: {sum(times):.1f} s for {len(times)} decisions, at most {max(times):.3f} s")


def _sent(thing: T) -> T:
    return cast(T, pickle.loads(pickle.dumps(thing)))


def _timed(call: Callable[[T], object], argument: T) -> float:
    argument, start = _sent(argument), process_time()
    call(argument)
    return process_time() - start


def _rate(playouts: Callable[[View], int], views: Sequence[View]) -> float:
    playouts(views[0])  # Imports and weights.
    start = process_time()
    return sum(playouts(_sent(view)) for view in views) / (process_time() - start)


def _random_playouts(view: View) -> int:
    rng, count, deadline = Random(0), 0, process_time() + _SECONDS
    while process_time() < deadline:
        state, count = view.deal(rng), count + 1
        while state.result is None:
            moves = state.legal_moves()
            state.apply(moves[int(rng.random() * len(moves))])
    return count


def _search_playouts(view: View) -> int:
    meter, tactics = Meter(Budget(_SECONDS)), tactics_for(view.game)
    Search(tactics, view, Random(0), meter, tactics.haste).best()
    return meter.playouts


def _ismcts_playouts(view: View) -> int:
    return int(import_module("benchmarks.ismcts").search(view, 0, _SECONDS)[1])


if __name__ == "__main__":
    main()
