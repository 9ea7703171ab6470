"""The games in the common suite. To join, a game adds an entry here and commits a playthrough."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import fudaba
from tests.engine.twinkle import contender as twinkle
from tests.engine.zenshinken import contender as zenshinken


@dataclass(frozen=True)
class Contender:
    game: str
    longest: int
    """No match takes more decisions than this."""
    setup: Callable
    """(rng) -> keywords for new_match."""
    with_other_secrets: Callable
    """(match, seat, rng) -> (setup, steps) of the same match with what `seat` has not shown changed."""
    hidden: Callable
    """(view) -> something that differs when the viewer's own secrets do."""

    def start(self, seed):
        return fudaba.new_match(self.game, seed, **self.setup(Random(seed)))

    def positions(self, seed):
        """The same match again and again, one random move further each time, from its start to its end."""
        match, rng = self.start(seed), Random(seed)
        yield match
        while match.result is None:
            match.play(rng.choice(match.legal_moves()))
            yield match

    def finished(self, seed):
        *_, match = self.positions(seed)
        return match

    def midway(self, seed):
        stop = Random(seed).randrange(sum(1 for _ in self.positions(seed)) - 1)
        return next(match for number, match in enumerate(self.positions(seed)) if number == stop)


CONTENDERS = [Contender(**zenshinken.ENTRY), Contender(**twinkle.ENTRY)]
