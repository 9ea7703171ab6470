from random import Random

from fudaba.core.game import Setup
from fudaba.friend.dealing import Dealing
from fudaba.twinkle.cards import CardSet
from fudaba.twinkle.decks import random_deck
from fudaba.twinkle.moves import EFFECT_CHOICES, FORCE, LEADS, PICK, PLACE, STEP, TARGET, WAIT
from fudaba.twinkle.options import CHOICES

_SKILLS = [f"skill {number}{ability}" for number in (1, 2, 3) for ability in ("", " ability")]


class BattleDealing(Dealing[CardSet]):
    open_draws = True
    options = CHOICES
    toss = LEADS
    moves = (*PLACE, *PICK, *STEP, *TARGET, *_SKILLS, WAIT, *EFFECT_CHOICES, *(move for row in FORCE for move in row))
    showing = "draw"

    def card_ids(self) -> list[str]:
        return list(self.cards.by_id)

    def card_name(self, card: str) -> object:
        return self.cards[card].name

    def stand_in(self, seat: int, shown: list[str]) -> list[str]:
        return [*shown, *(card for card in random_deck(self.cards, Random(0), shown) if card not in shown)]

    def setup(self, decks: list[list[str]]) -> Setup:
        return {"decks": decks}


DEALING = BattleDealing
