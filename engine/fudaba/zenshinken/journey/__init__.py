"""Zenshinken's journey: the road to the black belt."""

from fudaba.journey.run import Run
from fudaba.zenshinken.journey.first_edition import FirstRoad
from fudaba.zenshinken.journey.road import Road

ROAD = Road(FirstRoad())


def road_of(run: Run) -> Road:
    """The edition that a run is played in."""
    assert isinstance(run.journey, Road)
    return run.journey
