"""The rules of Zenshinken, Z1-Z9 and ZH1-ZH7."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import Self

from fudaba.core.events import Log
from fudaba.core.game import SEATS, State
from fudaba.zenshinken import events
from fudaba.zenshinken.cards import LOWER, UPPER, CardSet, indices
from fudaba.zenshinken.refusals import why_not
from fudaba.zenshinken.view import BoutView, Phase

NOVICE, MASTER = SEATS
HAND_SIZE = 4
PASSES_TO_DRAW = 6
NONE = -1
"""No table card, or no stance yet."""

FLIP_MOVES = {"flip upper": UPPER, "flip lower": LOWER, "keep": 0}
_FLIPS = tuple(FLIP_MOVES)


@lru_cache(maxsize=1 << 13)
def _draws(cards: CardSet, deck: int) -> tuple[str, ...]:
    return tuple([cards.draws[card] for card in indices(deck)])


@lru_cache(maxsize=1 << 10)
def _plays(cards: CardSet, playable: int) -> tuple[str, ...]:
    return tuple([cards.plays[card] for card in indices(playable)])


class Bout(State[BoutView]):
    """Lists are by seat. Hands and decks are bit masks; a table card is an index into the set."""

    __slots__ = ("cards", "decks", "hands", "passes", "phase", "stances", "table")

    def __init__(self, cards: CardSet) -> None:
        self.cards = cards
        self.decks = list(cards.decks)
        self.hands = [0, 0]
        self.table = [NONE, NONE]
        self.stances = [NONE, NONE]
        self.phase: Phase = "stance"
        self.passes = 0
        self.to_move = NOVICE
        self.drawing = True
        self.result = self.ending = None

    @classmethod
    def fitting(cls, view: BoutView, opposing_hand: Iterable[str]) -> Self:
        cards, own, other = view.cards, view.seat, 1 - view.seat
        bout = cls(cards)
        bout.hands[own], bout.decks[own] = cards.pile(view.hand), cards.pile(view.deck)
        bout.hands[other] = cards.pile(opposing_hand)
        bout.decks[other] = cards.pile(view.unseen) ^ bout.hands[other]
        bout.table = [NONE if card is None else cards.index_of[card] for card in view.table]
        bout.stances = [NONE if stance is None else stance for stance in view.stances]
        bout.phase, bout.passes, bout.to_move = view.phase, view.passes, view.to_move
        bout.drawing = view.phase in ("stance", "flip") and bout._cards_to_draw(view.to_move) > 0
        bout.result, bout.ending = view.result, view.ending
        return bout

    @classmethod
    def dealt(cls, view: BoutView, rng: Random) -> Self:
        """A bout that fits the view, with a random opposing hand."""
        return cls.fitting(view, rng.sample(view.unseen, view.hand_sizes[1 - view.seat]))

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.cards, twin.phase, twin.passes = self.cards, self.phase, self.passes
        twin.decks, twin.hands = self.decks.copy(), self.hands.copy()
        twin.table, twin.stances = self.table.copy(), self.stances.copy()
        twin.to_move, twin.drawing = self.to_move, self.drawing
        twin.result, twin.ending = self.result, self.ending
        return twin

    def view(self, seat: int) -> BoutView:
        cards, other = self.cards, 1 - seat
        tabled = [0 if card == NONE else 1 << card for card in self.table]
        return BoutView(
            **self.common_view(seat),
            cards=cards,
            phase=self.phase,
            hand=cards.ids(self.hands[seat]),
            deck=cards.ids(self.decks[seat]),
            unseen=cards.ids(self.hands[other] | self.decks[other]),
            hand_sizes=tuple(hand.bit_count() for hand in self.hands),
            deck_sizes=tuple(deck.bit_count() for deck in self.decks),
            stances=tuple(None if stance == NONE else stance for stance in self.stances),
            table=tuple(None if card == NONE else cards.techniques[card].id for card in self.table),
            discards=tuple(cards.ids(cards.decks[s] ^ self.hands[s] ^ self.decks[s] ^ tabled[s]) for s in SEATS),
            passes=self.passes,
            cards_to_draw=self._cards_to_draw(seat),
            dealer=self.dealt,
        )

    def legal_moves(self) -> Sequence[str]:
        if self.result is not None:
            return ()
        if self.drawing:
            return _draws(self.cards, self.decks[self.to_move])
        if self.phase == "flip":
            return _FLIPS
        if self.phase == "stance":
            return tuple(self.cards.stance_moves)
        return [*_plays(self.cards, self.hands[self.to_move] & self.cards.of_stance[self.wanted()]), "end"]

    def wanted(self) -> int:
        """The stance number that the next technique must have: Z5, or Z8 in a chain."""
        link = self.cards.techniques[self.table[self.to_move]].link if self.phase == "link" else None
        return self.stances[self.to_move] if link is None else link

    def why_not(self, move: str) -> str:
        return why_not(self.view(self.to_move), move, self.wanted())

    def apply(self, move: str, log: Log | None = None) -> None:
        if self.drawing:
            self._draw(self.cards.index_of[move], log)
        elif self.phase == "flip":
            self._end_turn(FLIP_MOVES[move], log)
        elif self.phase == "stance":
            self._take_stance(self.cards.stance_moves[move], log)
        elif move == "end":
            self._stop_playing(log)
        else:
            self._play(self.cards.index_of[move], log)

    def _cards_to_draw(self, seat: int) -> int:
        """The hand is filled up, as far as the deck allows (Z9, ZH3)."""
        room, left = HAND_SIZE - self.hands[seat].bit_count(), self.decks[seat].bit_count()
        return room if room < left else left  # This is quicker than min(), and search calls it at every draw.

    def _draw(self, card: int, log: Log | None) -> None:
        seat = self.to_move
        self.decks[seat] ^= 1 << card
        self.hands[seat] |= 1 << card
        if log is not None:
            log.secret(seat, events.Drew(seat, self.cards.techniques[card].id), events.Drew(seat, None))
        if self.phase == "stance" and not self._cards_to_draw(seat):
            self.to_move = MASTER  # The Master draws next, and then chooses a stance first (Z1, Z2).
        self.drawing = self._cards_to_draw(self.to_move) > 0

    def _take_stance(self, stance: int, log: Log | None) -> None:
        seat = self.to_move
        self.stances[seat] = stance
        if log is not None:
            log.public(events.TookStance(seat, stance))
        self.to_move = NOVICE  # Z2, Z3
        if seat == NOVICE:
            self.phase = "open"

    def _play(self, index: int, log: Log | None) -> None:
        seat, techniques = self.to_move, self.cards.techniques
        card, opposing = techniques[index], self.table[1 - seat]
        guard = None if opposing == NONE else techniques[opposing]
        through = card.through(guard)
        self.hands[seat] ^= 1 << index
        self.table[seat] = index  # Z6
        self.passes = 0
        if log is not None:
            log.public(events.Played(seat, card.id, guard.id if guard else None, through, self.phase == "link"))
        if not (self.hands[seat] | self.decks[seat]):
            self.finish(seat, events.PLAYED_OUT, log)  # Z4, ZH4
        elif through and card.link is not None:
            self.phase = "link"  # Z8, whatever the hand holds (ZH7)
        else:
            self._refill()

    def _stop_playing(self, log: Log | None) -> None:
        passed = self.phase == "open"
        if passed:
            self.passes += 1
        if log is not None:
            log.public(events.Passed(self.to_move, self.passes) if passed else events.EndedChain(self.to_move))
        if self.passes == PASSES_TO_DRAW:
            self.finish(None, events.STALLED, log)  # ZH6
        else:
            self._refill()

    def _refill(self) -> None:
        self.phase = "flip"
        self.drawing = self._cards_to_draw(self.to_move) > 0

    def _end_turn(self, digit: int, log: Log | None) -> None:
        seat = self.to_move
        self.stances[seat] ^= digit
        if log is not None:
            log.public(events.EndedTurn(seat, self.stances[seat], digit))
        self.to_move = 1 - seat
        self.phase = "open"
