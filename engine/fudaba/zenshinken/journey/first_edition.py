"""The road as it was first released, for the runs and links that rest on it."""

from collections.abc import Sequence

from fudaba.journey.data import Rival
from fudaba.journey.dice import Dice
from fudaba.journey.rules import Offer, Progress
from fudaba.zenshinken.journey import offers
from fudaba.zenshinken.journey.road import Road


class FirstRoad(Road):
    edition = 1
    widths = (1, 2, 2, 2, 2, 1, 2)
    has_starts = has_waysides = has_masteries = False
    own_files = ("rivals.csv", "ranks.csv")

    def offers(self, run: Progress, rival: Rival, dice: Dice) -> Sequence[Offer]:
        return offers.learning(run.deck, dice.shuffled(self.taught_by(rival))[: run.rank.offers])
