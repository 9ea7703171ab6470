"""python -m benchmarks.strength GAME A B: like `fudaba arena`, with made-up cards, ISMCTS and the time taken."""

from argparse import ArgumentParser
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module
from random import Random
from time import process_time

from fudaba.arena.contest import Contest
from fudaba.arena.scores import Tally
from fudaba.core.game import View
from fudaba.games import GAMES
from fudaba.opponents import NAMES, Opponent
from fudaba.opponents.budget import Budget
from tools.setups import SETUPS, random_setup

ISMCTS = "ismcts"


@dataclass(frozen=True, kw_only=True)
class _Timed(Opponent):
    spent: Counter[str]
    """Microseconds of processor time, by name."""

    def choose(self, view: View) -> str:
        start = process_time()
        if self.name == ISMCTS:
            move = import_module("benchmarks.ismcts").search(view, self.seed, self.budget.seconds)[0]
        else:
            move = super().choose(view)
        self.spent[self.name] += round((process_time() - start) * 1e6)
        return str(move)


@dataclass(frozen=True, kw_only=True)
class _TimedContest(Contest):
    ismcts_seconds: float
    spent: Counter[str] = field(default_factory=Counter)

    def _opponent(self, name: str, seed: int) -> Opponent:
        budget = Budget(self.ismcts_seconds) if name == ISMCTS else Budget(self.seconds, self.playouts)
        return _Timed(name, seed, budget, spent=self.spent)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("players", nargs=2, choices=(*NAMES, ISMCTS))
    parser.add_argument("--matches", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--setups", choices=SETUPS, default="default", help="made anew for each deal")
    parser.add_argument("--seconds", type=float, default=0.45, help="the most that expert may take for a line")
    parser.add_argument("--playouts", type=int, help="a second limit, which keeps a busy machine out of the result")
    parser.add_argument("--ismcts-seconds", type=float, default=0.9, help="of processor time, for every move")
    arguments = parser.parse_args()
    contest = _TimedContest(
        game=arguments.game,
        players=tuple(arguments.players),
        seed=arguments.seed,
        seconds=arguments.seconds,
        playouts=arguments.playouts,
        ismcts_seconds=arguments.ismcts_seconds,
    )
    make = partial(random_setup, arguments.game, arguments.setups)
    outcomes = [
        replace(contest, setup=make(Random(f"{arguments.seed}/{number // 2}"))).play(number)
        for number in range(arguments.matches)
    ]
    tally = Tally.of(outcomes)
    if score := tally.score:
        print(f"{arguments.game}, {arguments.setups}: {' against '.join(contest.players)}")
        print(f"  {score.mean:.1%} ({score.low:.1%} to {score.high:.1%}) in {score.matches} matches")
        print(f"  {tally.wins} won, {tally.draws} drawn, {tally.losses} lost")
        for name, spent in contest.spent.items():
            print(f"  {name} thought for {spent / 1e6 / score.matches:.3f} s a match")


if __name__ == "__main__":
    main()
