"""What an opponent chose, and what it might have chosen, for measuring its style and its errors."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any, NamedTuple

from fudaba.core.game import State
from fudaba.opponents import tactics_for
from fudaba.opponents.network import chance_from
from fudaba.opponents.review import decisions
from fudaba.opponents.tactics import Line, Tactics, after
from tools.setups import played


class Choice(NamedTuple):
    match: int
    tactics: Tactics[Any, Any]
    before: State[Any]
    line: Line


def choices(game: str, opponent: str, seeds: Iterable[int]) -> Iterator[Choice]:
    """Those of a match against itself for each seed."""
    for seed in seeds:
        for decision in decisions(played(game, opponent, Random(seed), "default")):
            yield Choice(seed, tactics_for(game), decision.view.deal(Random(0)), decision.played)


def indulged(made: Iterable[Choice], style: str) -> list[tuple[int, float]]:
    """For each choice at which the style had a preference: its match, and 1 if the line was one that it likes best."""
    found = []
    for match, tactics, before, line in made:
        liking = tactics.styles[style]
        offered = [liking(before, *option) for option in tactics.options(before)]
        if max(offered) > min(offered):
            found.append((match, float(liking(before, line, after(before, line)) >= max(offered))))
    return found


def losses(made: Iterable[Choice]) -> list[float]:
    """The winning chance that each choice gave away, by the evaluation."""
    found = []
    for _match, tactics, before, line in made:
        best = max(tactics.log_odds(reached, before.to_move) for _line, reached in tactics.options(before))
        taken = tactics.log_odds(after(before, line), before.to_move)
        found.append(max(0, chance_from(best) - chance_from(taken)))
    return found
