"""The levels below expert, which do not search."""

from random import Random
from typing import Any
from zlib import crc32

from fudaba.core.game import V
from fudaba.opponents.budget import Meter
from fudaba.opponents.tactics import CERTAIN, Line, Style, Tactics


def at_a_glance(tactics: Tactics[V, Any], view: V, style: Style, seed: int, meter: Meter) -> Line:
    """Chooses among the lines that come naturally, looking no further than their end. Anyone sees a win there."""
    state = next(tactics.deals(view, Random(seed)))
    valued = tactics.valued_options(state, meter)
    best_odds, best, _reached = valued[0]
    if best_odds == CERTAIN:
        return best
    playable, appeal = [], {}
    for odds, line, reached in valued:
        if line == best or odds > -CERTAIN:
            playable.append((line, reached))
            # The whim belongs to the position reached, so it holds for every move of the line.
            whim = crc32(f"{seed}/{odds}".encode()) / 2**32
            plain = tactics.plain_gain(reached, view.seat)
            appeal[line] = style.plain * plain + style.insight * odds + style.whim * whim
    inspired = [best] if style.insight else []
    return max([*inspired, *(line for line, _reached in tactics.natural(state, playable))], key=appeal.__getitem__)
