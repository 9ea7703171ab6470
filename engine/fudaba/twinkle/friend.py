"""Twinkle Master in the messages of a match with a friend."""

from random import Random
from typing import ClassVar

from fudaba.core.game import Setup
from fudaba.friend.codes import FriendCodes
from fudaba.twinkle.decks import random_deck
from fudaba.twinkle.vocabulary import CARD_FORMAT

# Released links count each square twice, once for each field. Only the first of two equal words is ever sent.
_SQUARES = ("f1", "f2", "f3", "b1", "b2", "b3") * 2


class BattleCodes(FriendCodes):
    open_draws = True
    showing = "draw"
    toss = ("lead 0", "lead 1")
    options: ClassVar = {
        "beginner": (False, True),
        "opening_cards": (1, 2, 3, 4, 5, 6),
        "fifth_star": ("vanish", "cap"),
        "summon_stars": (0, 1, 2, 3, 4),
        "summon_ready": (True, False),
        "step_cost": (1, 2, 3, 4),
        "status_lasts": ("cured", "round"),
        "trade_places": (False, True),
        "make_room": (False, True),
    }
    moves = (
        *(f"{verb} {square}" for verb in ("place", "pick", "step", "target") for square in _SQUARES),
        *("skill 1", "skill 1 ability", "skill 2", "skill 2 ability", "skill 3", "skill 3 ability"),
        *("wait", "effect", "decline"),
        *(f"move {square} {to}" for square in _SQUARES for to in _SQUARES),
    )

    def __init__(self, setup: Setup) -> None:
        self._cards = CARD_FORMAT.load(setup["cards"])
        self.card_ids = list(self._cards.by_id)

    def card_name(self, card: str) -> object:
        return self._cards[card].name

    def stand_in(self, seat: int, shown: list[str]) -> list[str]:
        return [*shown, *(card for card in random_deck(self._cards, Random(0), shown) if card not in shown)]
