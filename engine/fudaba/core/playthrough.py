"""A match as text to read: each decision, what each seat saw before it, and what followed."""

from collections.abc import Iterator
from textwrap import indent

from fudaba.core.game import SEATS, V
from fudaba.core.match import Match


def playthrough(match: Match[V]) -> str:
    return "\n".join(_lines(match)) + "\n"


def _lines(finished: Match[V]) -> Iterator[str]:
    game, names = finished.game, finished.game.seat_names()
    match = Match(game, finished.setup, lambda draw: draw.outcomes[0])
    yield f"# {game.title()}"
    for step in finished.steps:
        views = [match.view(seat) for seat in SEATS]
        if step in views[match.to_move].moves:
            yield ""
            for seat in SEATS:
                yield f"[{names[seat]}]"
                yield indent(game.describe(views[seat]), "  ")
            yield f"{names[match.to_move]}> {step}    ({' | '.join(match.legal_moves())})"
        told = len(match.events(0))
        match.follow(step)
        for pair in zip(*(match.events(seat)[told:] for seat in SEATS), strict=True):
            first, second = (game.tell(event, views[seat], names) for seat, event in enumerate(pair))
            yield f"* {first}" if first == second else f"* [{names[0]}] {first} [{names[1]}] {second}"
