"""python -m benchmarks.characters GAME: how plainly each style shows, and how large each strength's errors are."""

from argparse import ArgumentParser
from statistics import mean, quantiles

from fudaba.arena.scores import Score
from fudaba.games import GAMES
from fudaba.opponents import tactics_for
from tools.habits import choices, indulged, losses


def _share(decisions: list[tuple[int, float]]) -> str:
    score = Score.of(decisions)
    return f"{score.mean:.0%} ({score.low:.0%} to {score.high:.0%})" if score else "never a choice"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--strength", default="1.5")
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="that of the first match")
    arguments = parser.parse_args()
    game, seeds = arguments.game, range(arguments.seed, arguments.seed + arguments.matches)
    plain = list(choices(game, arguments.strength, seeds))
    print("Of the decisions at which it could, how often it took a line that the style likes best:")
    for style in tactics_for(game).styles:
        styled = choices(game, f"{arguments.strength}:{style}", seeds)
        print(f"  {style}: {_share(indulged(styled, style))}; with no style {_share(indulged(plain, style))}")
    print("Winning chance lost at a decision, by the evaluation: mean; 90th and 99th percentiles")
    for strength in ("0", "0.5", "1", "1.5", "2", "random"):
        lost = losses(choices(game, strength, seeds))
        percentiles = quantiles(lost, n=100)
        print(f"  {strength}: {mean(lost):.1%}; {percentiles[89]:.1%} and {percentiles[98]:.1%}", flush=True)


if __name__ == "__main__":
    main()
