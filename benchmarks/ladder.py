"""python -m benchmarks.ladder GAME: each level against the one below, on thirty varied sets that training never saw."""

from argparse import ArgumentParser
from itertools import pairwise

from joblib import Parallel, delayed

from fudaba.arena.contest import Contest, MatchReport
from fudaba.arena.scores import Score
from fudaba.games import GAMES, game_named
from fudaba.opponents import LEVELS
from tools.odd_sets import varied_setups

_FLOOR = 0.45


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--matches", type=int, default=40, help="on each set, for the average")
    parser.add_argument("--most", type=int, default=400, help="a set that looks weak is played on, up to so many")
    parser.add_argument("--playouts", type=int, default=100, help="the expert's, for a line")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--above", choices=LEVELS, default=LEVELS[0], help="measure only the levels above this")
    arguments = parser.parse_args()
    dealt = game_named(arguments.game).balance_facts().with_every_card
    setups = {name: dealt(setup) for name, setup in varied_setups(arguments.game, arguments.seed).items()}
    for below, level in pairwise(LEVELS[LEVELS.index(arguments.above) :]):
        contests = [
            Contest(
                game=arguments.game,
                players=(level, below),
                seed=arguments.seed,
                setup=setup,
                seconds=60,
                playouts=arguments.playouts,
            )
            for setup in setups.values()
        ]
        played = Parallel(arguments.jobs)(delayed(_play)(each, arguments.matches, arguments.most) for each in contests)
        # Only the first matches count towards the average, since the later ones depend on how those went.
        first = [
            (place * arguments.most + each.deal, each.points(each.seat))
            for place, outcomes in enumerate(played)
            for each in outcomes[: arguments.matches]
        ]
        print(f"{level} against {below}: {_text(Score.of(first))}")
        scores = dict(zip(setups, map(_score, played), strict=True))
        for name in sorted(scores, key=lambda name: scores[name].mean)[:5]:
            print(f"  {name}: {_text(scores[name])}", flush=True)


def _play(contest: Contest, matches: int, most: int) -> list[MatchReport]:
    """Go on while the score is within about one standard error of the floor, or under it."""
    outcomes = contest.play_all(range(matches))
    while len(outcomes) < most and ((score := _score(outcomes)).mean + score.low) / 2 < _FLOOR:
        outcomes += contest.play_all(range(len(outcomes), len(outcomes) + matches))
    return outcomes


def _score(outcomes: list[MatchReport]) -> Score:
    score = Score.of((each.deal, each.points(each.seat)) for each in outcomes)
    assert score is not None
    return score


def _text(score: Score | None) -> str:
    return f"{score.mean:.1%} ({score.low:.1%} to {score.high:.1%}) in {score.matches} matches" if score else ""


if __name__ == "__main__":
    main()
