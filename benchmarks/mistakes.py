"""python -m benchmarks.mistakes GAME: whether what a quick review calls a mistake holds up under a long look."""

from argparse import ArgumentParser
from random import Random

from fudaba.games import GAMES
from fudaba.opponents import tactics_for
from fudaba.opponents.budget import Budget, Meter
from fudaba.opponents.coach import judge
from fudaba.opponents.review import Decision, Verdict, decisions
from fudaba.opponents.search import Search
from tools.setups import played

_LONG_LOOK = Budget(playouts=400)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--matches", type=int, default=10, help="between casual players")
    parser.add_argument("--playouts", type=int, default=100, help="for each decision of the review")
    arguments = parser.parse_args()
    matches = [played(arguments.game, "casual", Random(f"mistakes/{n}")) for n in range(arguments.matches)]
    found = [each for match in matches for each in decisions(match)]
    verdicts = [judge(each.view, each.played, Budget(playouts=arguments.playouts)) for each in found]
    losses = [(said.loss, _loss(each, said)) for each, said in zip(found, verdicts, strict=True) if said.is_mistake]
    print(f"{len(losses)} of {len(found)} decisions were called mistakes")
    if losses:
        called, confirmed = (sum(column) / len(losses) for column in zip(*losses, strict=True))
        print(f"mean loss: {called:.1%} as called, {confirmed:.1%} on a long look")
        print(f"still worse than the suggested line: {sum(loss > 0 for _called, loss in losses)}")


def _loss(decision: Decision, verdict: Verdict) -> float:
    search = Search(tactics_for(decision.view.game), decision.view, Random(0), Meter(_LONG_LOOK))
    better, actual = search.candidate(verdict.best), search.candidate(decision.played)
    while search.try_each([better, actual]):
        pass
    return better.chance - actual.chance


if __name__ == "__main__":
    main()
