"""The deals of a balance run. Each depends on nothing but its stage and its number, so any process can play it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import NamedTuple

from fudaba.arena.contest import Contest, MatchReport
from fudaba.arena.facts import Toss
from fudaba.arena.locales import _
from fudaba.core.chance import Chance, Draw, seeded
from fudaba.core.game import SEATS
from fudaba.core.match import Match
from fudaba.games import game_named

MATCHES_IN_A_DEAL = 2
_CARDS_FOR_A_WIN = 4


class Purpose(StrEnum):
    ORDINARY = "ordinary"
    """The contest's own matches, with nothing exchanged."""
    SURVEY = "survey"
    """Every card is on test."""
    CHECK = "check"
    """Only the survey's suspects are on test, on deals that the survey never saw."""

    def words(self) -> str:
        if self is Purpose.SURVEY:
            return _("Trying every card")
        return _("Checking the cards that stood out") if self is Purpose.CHECK else _("Playing")


class Deal(NamedTuple):
    outcomes: list[MatchReport]
    tosses: list[Toss]

    @property
    def swing(self) -> float:
        """How much more seat 0 scored in the first match than in the second."""
        first, second = self.outcomes
        return first.points(0) - second.points(0)

    @property
    def graded_swing(self) -> float:
        """It counts the margins too. That shows a card's effect in fewer deals, but not in points of score."""
        first, second = (outcome.facts.margin if outcome.facts else 0 for outcome in self.outcomes)
        return self.swing + (first - second) / _CARDS_FOR_A_WIN


@dataclass(frozen=True)
class Stage:
    contest: Contest
    purpose: Purpose
    numbers: range
    """Its deals. No two stages of a run share a number."""
    cards: tuple[str, ...] = ()
    """Those to test."""

    def play(self, deal: int) -> Deal:
        contest, numbers = self.contest, range(MATCHES_IN_A_DEAL * deal, MATCHES_IN_A_DEAL * (deal + 1))
        if self.purpose is Purpose.ORDINARY:
            return Deal(contest.play_all(numbers), [])
        game, rng = game_named(contest.game), Random(contest.seed_for("exchange", deal))
        exchange = contest.balance_facts.exchange({**game.defaults, **contest.setup}, self.cards, rng)
        seeds = [contest.seed_for("paired player", deal, seat) for seat in SEATS]
        outcomes = []
        for number, (setup, draws) in zip(numbers, exchange.arrangements, strict=True):
            match = Match.start(game, setup, _in_order(draws, seeded(contest.seed_for("deal", deal))))
            outcomes.append(contest.play_out(match, number, seeds))
        return Deal(outcomes, exchange.tosses)

    def play_all(self, deals: Iterable[int]) -> list[Deal]:
        return [self.play(deal) for deal in deals]


def _in_order(draws: list[list[str]], otherwise: Chance) -> Chance:
    """Each seat draws its cards in the order given. Any other draw, such as for the lead, is left to `otherwise`."""

    def pick(draw: Draw) -> str:
        return next((card for card in draws[draw.seat] if card in draw.outcomes), None) or otherwise(draw)

    return pick
