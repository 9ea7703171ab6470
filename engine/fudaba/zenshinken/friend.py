"""Zenshinken in the messages of a match with a friend."""

from fudaba.core.game import Setup
from fudaba.friend.codes import FriendCodes
from fudaba.zenshinken.card_format import CARD_FORMAT


class BoutCodes(FriendCodes):
    def __init__(self, setup: Setup) -> None:
        self._cards = cards = CARD_FORMAT.load(setup["cards"])
        self.card_ids = [card.id for card in cards.techniques]
        self.moves = (
            *(f"stance {digits}" for digits in sorted(cards.stances)),
            "flip upper",
            "flip lower",
            "keep",
            "end",
        )

    def card_name(self, card: str) -> object:
        return self._cards[card].name

    def stand_in(self, seat: int, shown: list[str]) -> list[str]:
        # If the cards are drawn in the order in which they were played, each reaches the hand as early as it can.
        own = self._cards.ids(self._cards.decks[seat])
        return [card for card in dict.fromkeys([*shown, *own]) if card in own]
