from fudaba.friend.dealing import Dealing
from fudaba.zenshinken.cards import CardSet
from fudaba.zenshinken.rules import FLIP_MOVES


class BoutDealing(Dealing[CardSet]):
    open_draws = False
    showing = "play"

    def __init__(self, cards: CardSet) -> None:
        super().__init__(cards)
        self.moves = (*cards.stance_moves, *FLIP_MOVES, "end")

    def card_ids(self) -> list[str]:
        return [card.id for card in self.cards.techniques]

    def card_name(self, card: str) -> object:
        return self.cards[card].name

    def stand_in(self, seat: int, shown: list[str]) -> list[str]:
        # Drawn in the order played, each is in the hand in time if any order would have had it there.
        own = self.cards.ids(self.cards.decks[seat])
        return [card for card in dict.fromkeys([*shown, *own]) if card in own]


DEALING = BoutDealing
