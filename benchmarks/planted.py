"""python -m benchmarks.planted GAME SET: how often the default balance report names each card, over many seeds.

`planted` has one card that is worth about ten points, and `fair` is the built-in set without that change.
"""

from argparse import ArgumentParser
from collections import Counter
from dataclasses import replace
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple

from joblib import cpu_count

from fudaba.arena.contest import Contest
from fudaba.arena.experiment import Experiment
from fudaba.arena.facts import BalanceFacts
from fudaba.arena.scores import Score
from fudaba.arena.stages import Deal, Purpose, Stage
from fudaba.arena.worth import Evidence
from fudaba.cli.spreading import spread
from fudaba.games import read_cards
from fudaba.twinkle.balance import MOST_DRAWN, BattleFacts
from tools.planted_sets import PLANTS, rows_of

_STOPS = 10
"""Each stage is also judged at so many places, as if a player had stopped there."""


class Result(NamedTuple):
    named: set[str]
    """At the end of the run."""
    ever_named: set[str]
    noticeable: float | None
    deals: dict[Purpose, list[Deal]]
    seconds: float


class Reports(NamedTuple):
    contest: Contest

    def make(self, seed: int) -> Result:
        began, cards = process_time(), [entry.id for entry in self.contest.entries()]
        run = Experiment(replace(self.contest, seed=seed), self.contest.balance_facts.sizes[0])
        deals: dict[Purpose, list[Deal]] = {purpose: [] for purpose in Purpose}
        ever_named: set[str] = set()
        while stage := run.next_stage():
            if stage.purpose is Purpose.ORDINARY:  # These have no say in which cards are named, so one stands for all.
                run.add(stage, [stage.play(0)] * len(stage.numbers))
                continue
            step = len(stage.numbers) // _STOPS
            for start in range(0, len(stage.numbers), step):
                batch = stage.play_all(stage.numbers[start : start + step])
                run.add(stage, batch)
                deals[stage.purpose] += batch
                evidence = run.evidence()
                named = {card for card in cards if evidence.verdict(card).standing}
                ever_named |= named
        return Result(named, ever_named, evidence.noticeable(), deals, process_time() - began)


def _share(happened: list[bool]) -> str:
    score = Score.of(enumerate(happened))
    assert score
    return f"{sum(happened)} of {len(happened)} reports ({score.low:.0%} to {score.high:.0%})"


def _pooled(cards: list[str], deals: list[Deal]) -> Evidence:
    return Evidence(cards, deals, [], fair=0, finished=False)


class _AtAnyDepth(Contest):
    """It measures worth just as it is defined, without the short cut that Twinkle Master's reports take."""

    @property
    def balance_facts(self) -> BalanceFacts[Any]:
        facts = super().balance_facts
        if isinstance(facts, BattleFacts):
            facts.tested_depth = MOST_DRAWN
        return facts


def _measure(contest: Contest, card: str, deals: range, jobs: int) -> None:
    stage = Stage(_AtAnyDepth(**vars(contest)), Purpose.CHECK, deals, (card,))
    evidence = _pooled([card], spread(stage.play, deals, "Measuring", jobs).results)
    print(f"{card}, alone on test in {len(deals)} deals: worth {_worth(evidence, card)}")


def _worth(evidence: Evidence, card: str) -> str:
    worth = evidence.verdict(card).worth
    return f"{worth.mean * 100:+.1f} ({worth.low * 100:+.1f} to {worth.high * 100:+.1f})" if worth else "untried"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PLANTS)
    parser.add_argument("set", help="planted, fair, a built-in set's id, or a CSV file")
    parser.add_argument("--reports", type=int, default=40)
    parser.add_argument("--deals", type=int, default=1000, help="to measure the planted card's worth")
    parser.add_argument("--card", help="the card to measure, if it is not the planted one")
    parser.add_argument("--seed", type=int, default=100, help="of the first report")
    parser.add_argument("--jobs", type=int, default=cpu_count())
    arguments = parser.parse_args()
    game, cards = arguments.game, arguments.set
    if cards in ("planted", "fair"):
        cards = rows_of(game, cards)
    elif cards.endswith(".csv"):
        cards = read_cards(game, Path(cards).read_bytes())
    contest = Contest.for_balance(game, cards, "strong")
    card = arguments.card or (PLANTS[game][1] if arguments.set == "planted" else None)
    if card and arguments.deals:
        _measure(replace(contest, seed=arguments.seed - 1), card, range(arguments.deals), arguments.jobs)
    if seeds := range(arguments.seed, arguments.seed + arguments.reports):
        _summarise(contest, spread(Reports(contest).make, seeds, "Reporting", arguments.jobs).results)


def _summarise(contest: Contest, results: list[Result]) -> None:
    ids = [entry.id for entry in contest.entries()]
    survey, check = (
        _pooled(ids, [deal for result in results for deal in result.deals[purpose]])
        for purpose in (Purpose.SURVEY, Purpose.CHECK)
    )
    means = {card: worth.mean for card in ids if (worth := survey.verdict(card).worth)}
    extremes = sorted(means, key=lambda card: -abs(means[card]))[:4]
    named = Counter(card for result in results for card in result.named)
    print(f"{contest.game}: {sum(result.seconds for result in results) / len(results):.0f} CPU-s a report")
    print(f"  Some card is named in {_share([bool(result.named) for result in results])}")
    print(f"  At the end or at any earlier stop: {_share([bool(result.ever_named) for result in results])}")
    print(f"  The least worth that the reports claim to find: {dict(Counter(each.noticeable for each in results))}")
    for card in dict.fromkeys([*extremes, *named]):
        print(f"  {card}: named in {_share([card in result.named for result in results])}")
        print(f"    worth {_worth(survey, card)} in the surveys, {_worth(check, card)} in the checks")


if __name__ == "__main__":
    main()
