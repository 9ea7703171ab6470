"""The best way to take an offer, by the journey's own valuation."""

from typing import NamedTuple

from fudaba.journey.rules import Offer
from fudaba.journey.run import Run


class Option(NamedTuple):
    gain: float
    """Over leaving the deck as it is, in log-odds of winning a match."""
    offer: Offer
    drop: str


def options(run: Run, offer: Offer) -> list[Option]:
    """Each way to take the offer, best first."""
    journey, now = run.journey, run.journey.worth(run, run.deck)
    ways = [
        Option(journey.worth(run, journey.changed(run.deck, offer, drop)) - now, offer, drop)
        for drop in offer.drops or [""]
    ]
    return sorted(ways, key=lambda option: -option.gain)


def best_options(run: Run) -> list[Option]:
    """The best way to take each offer, best first."""
    return sorted((options(run, offer)[0] for offer in run.offers), key=lambda option: -option.gain)
