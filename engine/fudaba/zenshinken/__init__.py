"""Zenshinken: a race to play out sixteen techniques."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fudaba.core.frozen import FrozenDict
from fudaba.core.game import Setup
from fudaba.plugin import Plugin
from fudaba.zenshinken import cards, text
from fudaba.zenshinken.card_format import CARD_FORMAT
from fudaba.zenshinken.locales import _
from fudaba.zenshinken.rules import Bout
from fudaba.zenshinken.view import BoutView

if TYPE_CHECKING:
    from fudaba.arena.facts import BalanceFacts
    from fudaba.friend.codes import FriendCodes
    from fudaba.journey.rules import Journey
    from fudaba.opponents.tactics import Tactics
    from fudaba.opponents.training import TrainingPlan
    from fudaba.puzzles.rules import PuzzleRules


class Zenshinken(Plugin[BoutView]):
    name = BoutView.game
    card_format = CARD_FORMAT
    defaults = FrozenDict({"cards": "dojo"})
    ratings = (800, 910, 930, 1040, 1160, 1300, 1320)
    first_ratings = (800, 930, 1160, 1320)
    seat_names = staticmethod(cards.seat_names)
    describe = staticmethod(text.describe)
    narrate = staticmethod(text.narrate)

    def title(self) -> str:
        return _("Zenshinken")

    def settle(self, setup: Setup) -> Setup:
        CARD_FORMAT.load(setup["cards"])
        return setup

    def start(self, setup: Setup) -> Bout:
        return Bout(CARD_FORMAT.load(setup["cards"]))

    def tactics(self) -> Tactics[BoutView, Bout]:
        from fudaba.zenshinken.opponent.tactics import TACTICS

        return TACTICS

    def friend_codes(self) -> type[FriendCodes]:
        from fudaba.zenshinken.friend import BoutCodes

        return BoutCodes

    def balance_facts(self) -> BalanceFacts[BoutView]:
        from fudaba.zenshinken.balance import BoutFacts

        return BoutFacts()

    def puzzle_rules(self) -> PuzzleRules[Bout]:
        from fudaba.zenshinken.puzzles import BoutPuzzles

        return BoutPuzzles()

    def journey(self) -> Journey:
        from fudaba.zenshinken.journey import ROAD

        return ROAD

    def training_plan(self) -> TrainingPlan:
        from fudaba.zenshinken.training import BoutTraining

        return BoutTraining()


GAME = Zenshinken()
