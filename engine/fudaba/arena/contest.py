"""One match of a contest. It depends on nothing but the contest and its number, so any process can play it."""

from dataclasses import dataclass, field
from random import Random

from fudaba.core.events import Result
from fudaba.core.game import SEATS, Setup
from fudaba.games import new_match
from fudaba.opponents import Opponent, opponent


@dataclass(frozen=True, slots=True)
class Outcome:
    deal: int
    seat: int
    """Where the contest's first player sat."""
    result: Result
    ending: str

    def points(self, seat: int) -> float:
        return 0.5 if self.result == "draw" else float(self.result == seat)


@dataclass(frozen=True, kw_only=True)
class Contest:
    """Matches 0 and 1 are the same deal with the players' seats exchanged, as are 2 and 3, and so on."""

    game: str
    players: tuple[str, str]
    seed: int = 0
    setup: Setup = field(default_factory=dict)
    seconds: float | None = None
    playouts: int | None = None

    def check(self) -> None:
        """Raise `BadSetup` now, rather than in every worker."""
        new_match(self.game, 0, **self.setup)
        for name in self.players:
            self._opponent(name, 0)

    def play(self, number: int) -> Outcome:
        deal, seat = divmod(number, 2)
        match = new_match(self.game, self._seed("deal", deal), **self.setup)
        seated = [self._opponent(self.players[each ^ seat], self._seed("player", number, each)) for each in SEATS]
        while match.result is None:
            match.play(seated[match.to_move].choose(match.view(match.to_move)))
        return Outcome(deal, seat, match.result, match.view(0).ending or "")

    def _opponent(self, name: str, seed: int) -> Opponent:
        return opponent(name, seed, seconds=self.seconds, playouts=self.playouts)

    def _seed(self, *purpose: object) -> int:
        return int(Random(repr((self.seed, *purpose))).random() * 2**53)
