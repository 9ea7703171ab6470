"""Choosing a line without search, as every strength up to a little above `strong` does."""

from random import Random
from typing import Any
from zlib import crc32

from fudaba.core.game import V
from fudaba.opponents.budget import Meter
from fudaba.opponents.dial import Setting
from fudaba.opponents.tactics import CERTAIN, Line, Tactics

_LEAST_STAKES = 0.01
_PULL_OF_STYLE = 0.4
"""In log-odds. A weak player's style pulls harder, as its errors are what the style shapes."""
_TRIALS = 12


def choose_without_search(tactics: Tactics[V, Any], view: V, setting: Setting, seed: int, meter: Meter) -> Line:
    """Chooses among the lines that a newcomer would consider, by the position at their end. A win is never missed.

    The noise only chooses among those lines, so a weak player overlooks things but does nothing absurd.
    """
    state = next(tactics.deals(view, Random(seed)))
    valued = tactics.valued_options(state, meter)
    best_odds, best, _reached = valued[0]
    if best_odds == CERTAIN:
        return best
    judgement, style = (
        setting.judgement(tactics, Random(f"{seed}/{best_odds}").random()),
        tactics.styles.get(setting.style),
    )
    odds_of = {line: odds for odds, line, _reached in valued}
    playable = {line: reached for odds, line, reached in valued if line == best or odds > -CERTAIN}
    natural = [line for line, _reached in tactics.natural(state, list(playable.items()))]
    liking = {line: style(state, line, reached) for line, reached in playable.items()} if style else {}
    tempting = [line for line in liking if liking[line] * _PULL_OF_STYLE > best_odds - odds_of[line]]
    considered = [*([best] if judgement.evaluation else []), *natural, *tempting]
    merit = {line: judgement.evaluation * odds_of[line] for line in considered}
    if judgement.gain:
        for line in merit:
            merit[line] += judgement.gain * tactics.plain_gain(playable[line], view.seat)
    # Where little is at stake the noise shrinks too, or it would drown a long match of small gains.
    noise = judgement.noise * min(1, max(merit.values()) - min(merit.values()) + _LEAST_STAKES)

    def appeal(line: Line) -> float:
        return merit[line] + noise * _luck(seed, odds_of[line]) + (_PULL_OF_STYLE + noise / 2) * liking.get(line, 0)

    chosen, plain = max(merit, key=appeal), max(natural, key=appeal)
    return chosen if chosen in natural or tactics.bears_out(view, chosen, plain, Random(seed), _TRIALS) else plain


def _luck(seed: int, odds: float) -> float:
    """It depends only on the position reached, so every move of a line meets the same luck."""
    return crc32(f"{seed}/{odds}".encode()) / 2**32
