from fudaba.friend.dealing import Dealing
from fudaba.zenshinken.cards import CardSet
from fudaba.zenshinken.rules import FLIP_MOVES, STANCE_MOVES


class BoutDealing(Dealing[CardSet]):
    open_draws = False
    moves = (*STANCE_MOVES, *FLIP_MOVES, "end")
    showing = "play"

    def card_ids(self) -> list[str]:
        return [card.id for card in self.cards.techniques]

    def card_name(self, card: str) -> object:
        return self.cards[card].name

    def stand_in(self, shown: list[str]) -> list[str]:
        # Drawn in the order played, each is in the hand in time if any order would have had it there.
        return list(dict.fromkeys([*shown, *self.card_ids()]))


DEALING = BoutDealing
