"""Twinkle Master: a battle of character cards on two fields of six squares."""

from dataclasses import asdict

from fudaba.core.errors import BadSetup
from fudaba.core.frozen import FrozenDict
from fudaba.core.game import SEATS, Game, Setup
from fudaba.twinkle import decks, text
from fudaba.twinkle.locales import _
from fudaba.twinkle.options import Options
from fudaba.twinkle.rules import Battle
from fudaba.twinkle.view import BattleView
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT


def _settle(setup: Setup) -> Setup:
    Options.checked(setup)
    cards = CARD_FORMAT.load(setup["cards"])
    pair = decks.default_decks(cards) if setup["decks"] is None else setup["decks"]
    if not isinstance(pair, list | tuple) or len(pair) != len(SEATS):
        raise BadSetup(_("Give two decks, one for each seat."))
    return setup | {"decks": [decks.checked(cards, deck) for deck in pair]}


def _start(setup: Setup) -> Battle:
    cards, options = CARD_FORMAT.load(setup["cards"]), Options.checked(setup)
    draws = tuple(tuple(cards.draw_of[card] for card in deck) for deck in setup["decks"])
    return Battle(cards.for_beginners if options.beginner else cards, options, draws)


GAME: Game[BattleView] = Game(
    name=BattleView.game,
    title=lambda: _("Twinkle Master"),
    seat_names=lambda: (_("Sun"), _("Moon")),
    card_format=CARD_FORMAT,
    defaults=FrozenDict({"cards": BUILT_IN, "decks": None, **asdict(Options())}),
    settle=_settle,
    start=_start,
    describe=text.describe,
    narrate=text.narrate,
)
