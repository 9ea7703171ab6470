"""An opponent's strength, from 0 to 3, and its style. The four levels are the whole numbers."""

import re
from dataclasses import astuple
from typing import Any, NamedTuple

from fudaba.core.text import folded
from fudaba.opponents.tactics import Judgement, Tactics

LEVELS = ("beginner", "casual", "strong", "expert")
STRONG, EXPERT = LEVELS.index("strong"), LEVELS.index("expert")

_SEARCH_BEGINS = 2.15
"""From `strong` up to here the errors fade away. Above it, strength is a number of playouts."""
_FEWEST_PLAYOUTS, _MOST_PLAYOUTS = 10, 500


class Setting(NamedTuple):
    strength: float
    style: str = ""

    @property
    def searches(self) -> bool:
        return self.strength > _SEARCH_BEGINS

    @property
    def playouts(self) -> int | None:
        """The most that it plays out for a line, if it searches. The expert has no such limit."""
        if not self.searches or self.strength == EXPERT:
            return None
        way_up = (self.strength - _SEARCH_BEGINS) / (EXPERT - _SEARCH_BEGINS)
        return round(_FEWEST_PLAYOUTS * float((_MOST_PLAYOUTS / _FEWEST_PLAYOUTS) ** way_up))

    def judgement(self, tactics: Tactics[Any, Any]) -> Judgement:
        """For a strength that does not search."""
        if self.strength >= STRONG:
            gain, evaluation, noise = astuple(tactics.judgements[STRONG])
            left = (_SEARCH_BEGINS - self.strength) / (_SEARCH_BEGINS - STRONG)
            return Judgement(gain * left, evaluation, noise * left)
        level, way_up = int(self.strength), self.strength % 1
        below, above = tactics.judgements[level : level + 2]
        return Judgement(
            between(below.gain, above.gain, way_up),
            between(below.evaluation, above.evaluation, way_up),
            below.noise * (above.noise / below.noise) ** way_up,
        )


def setting_of(name: str) -> Setting | None:
    """A name is a level or a number, and then perhaps a colon and a style: “casual”, “1.5”, “strong:patient”."""
    level, _colon, style = folded(name).partition(":")
    if level in LEVELS:
        return Setting(LEVELS.index(level), style)
    return Setting(float(level), style) if re.fullmatch(r"[0-2](\.[0-9]{1,20})?|3(\.0+)?", level) else None


def between(low: float, high: float, way_up: float) -> float:
    return low + (high - low) * way_up
