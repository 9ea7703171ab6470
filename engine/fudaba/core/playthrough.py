"""A match as text to read: each decision, what each seat saw before it, and what followed."""

from collections.abc import Iterator
from itertools import pairwise
from textwrap import indent

from fudaba.core.game import SEATS, V
from fudaba.core.match import Match
from fudaba.core.timeline import positions


def playthrough(match: Match[V]) -> str:
    return "\n".join(_lines(match)) + "\n"


def _lines(match: Match[V]) -> Iterator[str]:
    game, names, told = match.game, match.game.seat_names(), [match.events(seat) for seat in SEATS]
    yield f"# {game.title()}"
    for step, (before, after) in zip(match.steps, pairwise(positions(match)), strict=True):
        views, mover = [before.state.view(seat) for seat in SEATS], before.state.to_move
        if step in views[mover].moves:
            yield ""
            for seat in SEATS:
                yield f"[{names[seat]}]"
                yield indent(game.describe(views[seat]), "  ")
            yield f"{names[mover]}> {step}    ({' | '.join(views[mover].moves)})"
        for index in range(before.events, after.events):
            first, second = (game.tell(told[seat][index], views[seat], names) for seat in SEATS)
            yield f"* {first}" if first == second else f"* [{names[0]}] {first} [{names[1]}] {second}"
