"""The road as it was first released, for the runs and links that rest on it."""

from collections.abc import Sequence

from fudaba.journey.data import Cells, Rival, read_table
from fudaba.journey.dice import Dice
from fudaba.journey.rules import Offer, Progress
from fudaba.zenshinken.journey import offers
from fudaba.zenshinken.journey.road import Road


class FirstRoad(Road):
    edition = 1
    widths = (1, 2, 2, 2, 2, 1, 2)
    has_starts = has_waysides = has_masteries = False

    def table(self, name: str) -> Sequence[Cells]:
        """Its own files hold only the columns that decide a run or state its rules. The others are today's."""
        rows = super().table(name)
        if name not in ("rivals.csv", "ranks.csv"):
            return rows
        return [{**row, **old} for row, old in zip(rows, read_table(self.package, f"edition-1/{name}"), strict=True)]

    def offers(self, run: Progress, rival: Rival, dice: Dice) -> Sequence[Offer]:
        return offers.learning(run.deck, dice.shuffled(self.taught_by(rival))[: run.rank.offers])
