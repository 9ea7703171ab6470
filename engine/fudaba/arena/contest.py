"""One match of a contest. It depends on nothing but the contest and its number, so any process can play it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Self

from fudaba.arena.facts import BalanceFacts, Entry, Facts
from fudaba.core.chance import seeded
from fudaba.core.events import Result, points
from fudaba.core.game import SEATS, Setup
from fudaba.core.match import Match
from fudaba.formats.cardfile import Cells
from fudaba.games import game_named
from fudaba.opponents import Opponent, opponent

_COSMETIC_COLUMNS = ("_ja", "_en", "portrait")
_AMPLE_SECONDS = 5.0
"""Seconds for the levels that do not search: far more than they need, so that a busy machine changes no move."""


@dataclass(frozen=True, slots=True)
class MatchReport:
    deal: int
    seat: int
    """Where the contest's first player sat."""
    result: Result
    ending: str
    facts: Facts | None = None

    def points(self, seat: int) -> float:
        return points(self.result, seat)


@dataclass(frozen=True, kw_only=True)
class Contest:
    """Matches 0 and 1 are the same deal with the players' seats exchanged, as are 2 and 3, and so on.

    Decks stay with their seats.
    """

    game: str
    players: tuple[str, str]
    seed: int = 0
    setup: Setup = field(default_factory=dict)
    seconds: float | None = None
    playouts: int | None = None

    @classmethod
    def for_balance(cls, game: str, cards: object, level: str) -> Self:
        """One level against itself, such that every card of the set gets its turn. `cards` is as for `new_match`."""
        setup = game_named(game).balance_facts().with_every_card({"cards": cards})
        return cls(game=game, players=(level, level), setup=setup)

    @property
    def balance_facts(self) -> BalanceFacts[Any]:
        return game_named(self.game).balance_facts()

    def check(self) -> None:
        """Raise `BadSetup` now, rather than in every worker."""
        self.start(0)
        for name in self.players:
            self._opponent(name, 0).check(self.game)

    def play(self, number: int) -> MatchReport:
        seeds = [self.seed_for("player", number, seat) for seat in SEATS]
        return self.play_out(self.start(number // 2), number, seeds)

    def play_out(self, match: Match[Any], number: int, seeds: Sequence[int]) -> MatchReport:
        """Play a match that is already dealt, with a seed for the player in each seat."""
        deal, seat = divmod(number, 2)
        names = self.players[::-1] if seat else self.players
        seated = [self._opponent(name, seed) for name, seed in zip(names, seeds, strict=True)]
        while match.result is None:
            match.play(seated[match.to_move].choose(match.view(match.to_move)))
        return MatchReport(deal, seat, match.result, match.view(0).ending or "", self.balance_facts.facts_of(match))

    def play_all(self, numbers: Iterable[int]) -> list[MatchReport]:
        return [self.play(number) for number in numbers]

    def entries(self) -> list[Entry]:
        return self.balance_facts.entries({**game_named(self.game).defaults, **self.setup})

    def edited(self) -> list[str]:
        """The cards that play differently from those of the closest built-in set, or are not in it."""
        if "cards" not in self.setup:
            return []
        theirs = self.rules_of(self.setup["cards"])
        editions = map(self.rules_of, game_named(self.game).card_format.built_in)
        return min(([card for card, cells in theirs.items() if cells != ours.get(card)] for ours in editions), key=len)

    def rules_of(self, cards: object) -> dict[str, Cells]:
        """For each card of a set, the cells that bear on play."""
        card_format = game_named(self.game).card_format
        rows = card_format.rows(card_format.load(cards))
        return {row["id"]: {name: row[name] for name in row if not name.endswith(_COSMETIC_COLUMNS)} for row in rows}

    def start(self, deal: int) -> Match[Any]:
        setup = self.balance_facts.for_one_deal(self.setup, Random(self.seed_for("decks", deal)))
        return Match.start(game_named(self.game), setup, seeded(self.seed_for("deal", deal)))

    def _opponent(self, name: str, seed: int) -> Opponent:
        ample = None if self.playouts or name == "expert" else _AMPLE_SECONDS
        return opponent(name, seed, seconds=ample if self.seconds is None else self.seconds, playouts=self.playouts)

    def seed_for(self, *purpose: object) -> int:
        return int(Random(repr((self.seed, *purpose))).random() * 2**53)
