"""Zenshinken's journey: the road to the black belt."""

from fudaba.zenshinken.journey.first_edition import FirstRoad
from fudaba.zenshinken.journey.road import Road

ROAD = Road(FirstRoad())
