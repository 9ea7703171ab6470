"""python -m benchmarks.fairness: each Twinkle Master card's score between `strong` players with random decks.

A card's score is that of the side that fielded it when the other did not. Every battle has a deal of its own.
"""

from argparse import ArgumentParser
from collections import defaultdict
from statistics import mean, median

from joblib import Parallel, delayed

from fudaba.arena.contest import Contest
from fudaba.arena.scores import Score
from fudaba.core.game import SEATS
from fudaba.twinkle.vocabulary import BUILT_IN


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--cards", default=BUILT_IN)
    parser.add_argument("--matches", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--beginner", action="store_true")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    setup = {"cards": arguments.cards, "decks": ["random", "random"], "beginner": arguments.beginner}
    contest = Contest(game="twinkle-master", players=("strong", "strong"), seed=arguments.seed, setup=setup)
    outcomes = Parallel(arguments.jobs)(delayed(contest.play)(2 * deal) for deal in range(arguments.matches))
    by_card = defaultdict(list)
    for each in outcomes:
        for seat in SEATS:
            for card in set(each.facts.fielded[seat]) - set(each.facts.fielded[1 - seat]):
                by_card[card].append((each.deal, each.points(seat)))
    scores = {card: score for card, points in by_card.items() if (score := Score.of(points))}
    average = mean(score.mean for score in scores.values())
    for card, score in sorted(scores.items(), key=lambda item: item[1].mean):
        print(f"{card:12} {100 * (score.mean - average):+.1f} ± {50 * (score.high - score.low):.1f}")
    if lead := Score.of((each.deal, each.points(each.facts.lead)) for each in outcomes):
        print(
            f"The average card scores {average:.1%}, and the lead {lead.mean:.1%} ({lead.low:.1%} to {lead.high:.1%})"
        )
    draws = mean(each.result == "draw" for each in outcomes)
    print(f"Draws: {draws:.1%}. Median turns: {median(each.facts.turns for each in outcomes):.0f}")


if __name__ == "__main__":
    main()
