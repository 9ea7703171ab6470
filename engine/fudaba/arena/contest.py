"""One match of a contest. It depends on nothing but the contest and its number, so any process can play it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from fudaba.arena.facts import Entry, Facts
from fudaba.core.chance import seeded
from fudaba.core.events import Result
from fudaba.core.game import SEATS, Setup
from fudaba.core.match import Match
from fudaba.formats.cardfile import Cells
from fudaba.games import game_named
from fudaba.opponents import Opponent, opponent
from fudaba.twinkle import balance as battles
from fudaba.twinkle.view import BattleView
from fudaba.zenshinken import balance as bouts

_LOOKS = ("_ja", "_en", "portrait")
_UNHURRIED = 5.0
"""Seconds for the levels that do not search: far more than they need, so that a busy machine changes no move."""


@dataclass(frozen=True, slots=True)
class Outcome:
    deal: int
    seat: int
    """Where the contest's first player sat."""
    result: Result
    ending: str
    facts: Facts | None = None

    def points(self, seat: int) -> float:
        return 0.5 if self.result == "draw" else float(self.result == seat)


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

    def check(self) -> None:
        """Raise `BadSetup` now, rather than in every worker."""
        self.start(0)
        for name in self.players:
            self._opponent(name, 0).check(self.game)

    def play(self, number: int) -> Outcome:
        deal, seat = divmod(number, 2)
        match = self.start(deal)
        seated = [self._opponent(self.players[each ^ seat], self._seed("player", number, each)) for each in SEATS]
        while match.result is None:
            match.play(seated[match.to_move].choose(match.view(match.to_move)))
        facts = battles.facts_of(match) if self.game == BattleView.game else bouts.facts_of(match)
        return Outcome(deal, seat, match.result, match.view(0).ending or "", facts)

    def play_all(self, numbers: Iterable[int]) -> list[Outcome]:
        return [self.play(number) for number in numbers]

    def entries(self) -> list[Entry]:
        if self.game == BattleView.game:
            return battles.entries(battles.cards_of(self.setup))
        return bouts.entries(self.start(0).view(0).cards)

    def edited(self) -> list[str]:
        card_format = game_named(self.game).card_format

        def workings(cards: object) -> dict[str, Cells]:
            rows = card_format.rows(card_format.load(cards))
            return {row["id"]: {name: row[name] for name in row if not name.endswith(_LOOKS)} for row in rows}

        ours, theirs = workings(card_format.built_in[0]), workings(self.setup.get("cards", card_format.built_in[0]))
        return [card for card, cells in theirs.items() if cells != ours.get(card)]

    def start(self, deal: int) -> Match[Any]:
        setup = self.setup
        if self.game == BattleView.game:
            setup = battles.with_decks_dealt(setup, Random(self._seed("decks", deal)))
        return Match.start(game_named(self.game), setup, seeded(self._seed("deal", deal)))

    def _opponent(self, name: str, seed: int) -> Opponent:
        unhurried = None if self.playouts or name == "expert" else _UNHURRIED
        return opponent(name, seed, seconds=unhurried if self.seconds is None else self.seconds, playouts=self.playouts)

    def _seed(self, *purpose: object) -> int:
        return int(Random(repr((self.seed, *purpose))).random() * 2**53)
