"""Twinkle Master: a battle of character cards on two fields of six squares."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

from fudaba.core.errors import BadSetup
from fudaba.core.frozen import FrozenDict
from fudaba.core.game import SEATS, Setup
from fudaba.plugin import Plugin
from fudaba.twinkle import decks, text
from fudaba.twinkle.locales import _
from fudaba.twinkle.options import BEFORE_MOVING, FIRST_RELEASE, Options
from fudaba.twinkle.view import Battle, BattleView
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT, FIRST_EDITION

if TYPE_CHECKING:
    from fudaba.arena.facts import BalanceFacts
    from fudaba.friend.codes import FriendCodes
    from fudaba.journey.rules import Journey
    from fudaba.opponents.tactics import Tactics
    from fudaba.opponents.training import TrainingPlan
    from fudaba.puzzles.rules import PuzzleRules


class TwinkleMaster(Plugin[BattleView]):
    name = BattleView.game
    card_format = CARD_FORMAT
    defaults = FrozenDict({"cards": BUILT_IN, "decks": None, **asdict(Options())})
    unwritten = BEFORE_MOVING
    ratings = (800, 1040, 1130, 1280, 1560, 1880, 1880)
    first_ratings = (800, 1130, 1560, 1830)
    describe = staticmethod(text.describe)
    narrate = staticmethod(text.narrate)

    def title(self) -> str:
        return _("Twinkle Master")

    def seat_names(self) -> tuple[str, str]:
        return _("Sun"), _("Moon")

    def settle(self, setup: Setup) -> Setup:
        Options.checked(setup)
        cards = CARD_FORMAT.load(setup["cards"])
        pair = decks.default_decks(cards) if setup["decks"] is None else setup["decks"]
        if not isinstance(pair, list | tuple) or len(pair) != len(SEATS):
            raise BadSetup(_("Give two decks, one for each seat."))
        return setup | {"decks": [decks.checked(cards, deck) for deck in pair]}

    def is_standard(self, setup: Setup, seat: int) -> bool:
        """Building a deck is part of the game, so only the computer's must be ready-made. Either mode will do."""
        usual = asdict(Options(beginner=setup["beginner"]))
        in_force = {name: setup[name] for name in usual}
        return (
            setup["cards"] in (BUILT_IN, FIRST_EDITION)
            and in_force in (usual, usual | dict(FIRST_RELEASE))
            and self.ready_made_deck(setup, 1 - seat) is not None
        )

    def ready_made_deck(self, setup: Setup, seat: int) -> str | None:
        """The id of the one that a seat plays. In the first edition, most of them differed by one card."""
        cards, leeway = set(setup["decks"][seat]), int(setup["cards"] == FIRST_EDITION)
        return next((name for name, deck in decks.ready_made().items() if len({*deck.cards} - cards) <= leeway), None)

    def start(self, setup: Setup) -> Battle:
        cards, options = CARD_FORMAT.load(setup["cards"]), Options.checked(setup)
        draws = tuple(tuple(cards.draw_of[card] for card in deck) for deck in setup["decks"])
        return Battle(cards.for_beginners if options.beginner else cards, options, draws)

    def tactics(self) -> Tactics[BattleView, Battle]:
        from fudaba.twinkle.opponent.tactics import TACTICS

        return TACTICS

    def friend_codes(self) -> type[FriendCodes]:
        from fudaba.twinkle.friend import BattleCodes

        return BattleCodes

    def balance_facts(self) -> BalanceFacts[BattleView]:
        from fudaba.twinkle.balance import BattleFacts

        return BattleFacts()

    def puzzle_rules(self) -> PuzzleRules[Battle]:
        from fudaba.twinkle.puzzles import BattlePuzzles

        return BattlePuzzles()

    def journey(self) -> Journey:
        from fudaba.twinkle.journey import NIGHT

        return NIGHT

    def training_plan(self) -> TrainingPlan:
        from fudaba.twinkle.training import BattleTraining

        return BattleTraining()


GAME = TwinkleMaster()
