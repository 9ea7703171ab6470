"""The line that each level would take."""

from random import Random
from typing import Any
from zlib import crc32

from fudaba.core.game import V
from fudaba.opponents.budget import Meter
from fudaba.opponents.search import Search
from fudaba.opponents.tactics import CERTAIN, Line, Style, Tactics


def by_search(tactics: Tactics[V, Any], view: V, rng: Random, meter: Meter) -> Line:
    return Search(tactics, view, rng, meter).best().line


def at_a_glance(tactics: Tactics[V, Any], view: V, style: Style, seed: int, meter: Meter) -> Line:
    """Chooses among the lines that come naturally, looking no further than their end. Anyone sees a win there."""
    state = next(tactics.deals(view, Random(seed)))
    valued = tactics.valued_options(state, meter)
    odds_of = {line: odds for odds, line, _reached in valued}
    best, *others = [(line, reached) for _odds, line, reached in valued]
    playable = [best, *(option for option in others if odds_of[option[0]] > -CERTAIN)]
    if odds_of[best[0]] == CERTAIN:
        return best[0]

    def appeal(option: tuple[Line, Any]) -> float:
        odds = odds_of[option[0]]
        # The whim belongs to the position reached, so it holds for every move of the line.
        whim = crc32(f"{seed}/{odds}".encode()) / 2**32
        return style.plain * tactics.plain_gain(option[1], view.seat) + style.insight * odds + style.whim * whim

    inspired = [best] if style.insight else []
    return max([*inspired, *tactics.natural(state, playable)], key=appeal)[0]
