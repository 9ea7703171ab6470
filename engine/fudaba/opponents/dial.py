"""An opponent's strength, from 0 to 3, and its style. The four levels are the whole numbers."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from fudaba.core.text import folded
from fudaba.opponents.tactics import Judgement, Tactics

LEVELS = ("beginner", "casual", "strong", "expert")
CASUAL, STRONG, EXPERT = range(1, len(LEVELS))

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

    def judgement(self, tactics: Tactics[Any, Any], luck: float) -> Judgement:
        """For one decision of a strength that does not search. `luck` is a fraction from 0 up to 1."""
        beginner, casual, strong = tactics.judgements
        if self.strength < CASUAL:
            return replace(casual, noise=beginner.noise * (casual.noise / beginner.noise) ** self.strength)
        if self.strength < STRONG:
            # The least weight on the evaluation would settle every tie, so it is consulted more often, not more firmly.
            return strong if luck < self.strength - CASUAL else casual
        left = (_SEARCH_BEGINS - self.strength) / (_SEARCH_BEGINS - STRONG)
        return replace(strong, gain=strong.gain * left, noise=strong.noise * left)


def setting_of(name: str) -> Setting | None:
    """A name is a level or a number, and then perhaps a colon and a style: “casual”, “1.5”, “strong:patient”."""
    level, _colon, style = folded(name).partition(":")
    if level in LEVELS:
        return Setting(LEVELS.index(level), style)
    return Setting(float(level), style) if re.fullmatch(r"[0-2](\.[0-9]{1,20})?|3(\.0+)?", level) else None
