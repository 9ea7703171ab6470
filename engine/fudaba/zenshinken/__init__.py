"""Zenshinken: a race to play out sixteen techniques."""

from fudaba.core.frozen import FrozenDict
from fudaba.core.game import Game, Setup
from fudaba.zenshinken import text
from fudaba.zenshinken.cards import CARD_FORMAT, seat_names
from fudaba.zenshinken.locales import _
from fudaba.zenshinken.rules import Bout
from fudaba.zenshinken.view import BoutView


def _settle(setup: Setup) -> Setup:
    CARD_FORMAT.load(setup["cards"])
    return setup


GAME: Game[BoutView] = Game(
    name=BoutView.game,
    title=lambda: _("Zenshinken"),
    seat_names=seat_names,
    card_format=CARD_FORMAT,
    defaults=FrozenDict({"cards": "dojo"}),
    settle=_settle,
    start=lambda setup: Bout(CARD_FORMAT.load(setup["cards"])),
    describe=text.describe,
    narrate=text.narrate,
)
