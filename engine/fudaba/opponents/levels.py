"""The levels below expert, which do not search."""

from random import Random
from typing import Any
from zlib import crc32

from fudaba.core.game import V
from fudaba.opponents.budget import Meter
from fudaba.opponents.tactics import CERTAIN, Line, Style, Tactics


def choose_without_search(tactics: Tactics[V, Any], view: V, style: Style, seed: int, meter: Meter) -> Line:
    """Chooses among the lines that a newcomer would consider, by the position at their end. A win is never missed."""
    state = next(tactics.deals(view, Random(seed)))
    valued = tactics.valued_options(state, meter)
    best_odds, best, _reached = valued[0]
    if best_odds == CERTAIN:
        return best
    playable, appeal = [], {}
    for odds, line, reached in valued:
        if line == best or odds > -CERTAIN:
            playable.append((line, reached))
            # The noise depends only on the position reached, so every move of the line meets the same noise.
            noise = crc32(f"{seed}/{odds}".encode()) / 2**32
            gain = tactics.plain_gain(reached, view.seat)
            appeal[line] = style.gain * gain + style.evaluation * odds + style.noise * noise
    considered = [line for line, _reached in tactics.natural(state, playable)]
    if style.evaluation:
        considered.insert(0, best)
    return max(considered, key=appeal.__getitem__)
