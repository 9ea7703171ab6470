"""Two ways to plug in the game in `tests/third_game/engine`: into a copy of the engine, or into this process."""

import shutil
from pathlib import Path
from unittest.mock import patch

from fudaba.games import GAMES, Listing
from tests.engine.contenders import Contender
from tests.engine.zenshinken.contender import with_unplayed_cards_traded
from tests.third_game.engine import GAME
from tests.third_game.engine.rules import CARDS, TURNS

NAME = GAME.name
ENTRY = """

@_listed("high-card", number=200)
def _high_card() -> AnyGame:
    from fudaba.highcard import GAME

    return GAME
"""
"""All that games.py needs."""


def plug_into(engine):
    """`engine` is a copy of the folder of that name."""
    shutil.copytree(Path(__file__).parents[1] / "third_game" / "engine", engine / "fudaba" / "highcard")
    with (engine / "fudaba" / "games.py").open("a", encoding="utf-8") as games:
        games.write(ENTRY)


def listed():
    """A context in which this process knows the game."""
    return patch.dict(GAMES, {NAME: Listing(200, lambda: GAME)})


def _with_other_secrets(match, seat, rng):
    unplayed = [card for card in CARDS if card not in match.view(seat).played[seat::2]]
    return with_unplayed_cards_traded(match, seat, rng, unplayed)


CONTENDER = Contender(NAME, TURNS, lambda rng: {}, _with_other_secrets, lambda view: view.hand)
