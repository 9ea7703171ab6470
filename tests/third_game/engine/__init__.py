"""High Card: as little as a game can supply. Its imports are relative, so that the folder works under any name."""

from collections.abc import Sequence

from fudaba.core.events import Event
from fudaba.core.game import Setup
from fudaba.core.language import localized
from fudaba.friend.codes import FriendCodes
from fudaba.opponents.tactics import Tactics
from fudaba.plugin import Plugin

from .rules import CARDS, Drew, HighCardState, HighCardView, Played


class HighCardTactics(Tactics[HighCardView, HighCardState]):
    def plain_gain(self, state: HighCardState, seat: int) -> float:
        return state.scores[seat] - state.scores[1 - seat]


class HighCardCodes(FriendCodes):
    card_ids = CARDS

    def stand_in(self, seat: int, shown: list[str]) -> list[str]:
        return list(dict.fromkeys([*shown, *CARDS]))


class HighCard(Plugin[HighCardView]):
    name = HighCardView.game

    def title(self) -> str:
        return localized(en="High Card", ja="ハイカード")

    def seat_names(self) -> tuple[str, str]:
        return localized(en="First", ja="先手"), localized(en="Second", ja="後手")

    def start(self, setup: Setup) -> HighCardState:
        return HighCardState()

    def describe(self, view: HighCardView) -> str:
        return f"{view.scores[0]}-{view.scores[1]}  {' '.join(view.played)}  [{' '.join(view.hand)}]"

    def narrate(self, event: Event, view: HighCardView, names: Sequence[str]) -> str:
        match event:
            case Drew(seat, card):
                return localized(
                    en=f"{names[seat]} drew {card or 'a card'}.", ja=f"{names[seat]}は{card or '札'}を引いた。"
                )
            case Played(seat, card):
                return localized(en=f"{names[seat]} played {card}.", ja=f"{names[seat]}は{card}を出した。")
        return localized(en="All turns are played.", ja="すべての手番が終わった。")

    def tactics(self) -> HighCardTactics:
        return HighCardTactics()

    def friend_codes(self) -> type[FriendCodes]:
        return HighCardCodes


GAME = HighCard()
