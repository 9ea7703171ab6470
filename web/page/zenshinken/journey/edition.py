"""The edition of the road that a run is played in."""

from fudaba.journey.run import Run
from fudaba.zenshinken.journey import ROAD
from fudaba.zenshinken.journey.road import Road


def road_of(run: Run) -> Road:
    return ROAD.in_edition(run.journey.edition)
