"""Each seat has the cards 1 to 9, holds three, and plays one a turn. Beating the last card scores a point."""

from copy import copy
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Self

from fudaba.core.events import Event, Log
from fudaba.core.game import State, View
from fudaba.core.language import localized

CARDS = tuple("123456789")
HAND_SIZE, TURNS = 3, 8


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: int
    card: str | None
    """None for the other seat."""


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    card: str


@dataclass(frozen=True, slots=True, kw_only=True)
class HighCardView(View):
    game: ClassVar[str] = "high-card"

    hand: tuple[str, ...]
    their_hand_size: int
    played: tuple[str, ...]
    """By both seats in turn, starting with seat 0."""
    scores: tuple[int, ...]

    def deal(self, rng: Random) -> "HighCardState":
        state, other = HighCardState(), 1 - self.seat
        state.played, state.scores, state.result, state.ending = self.played, self.scores, self.result, self.ending
        state.hold(self.seat, self.hand)
        state.hold(other, tuple(rng.sample(state.deck(other), self.their_hand_size)))
        return state


class HighCardState(State[HighCardView]):
    def __init__(self) -> None:
        self.hands: dict[int, tuple[str, ...]] = {0: (), 1: ()}
        self.played: tuple[str, ...] = ()
        self.scores: tuple[int, ...] = (0, 0)
        self.to_move, self.drawing, self.result, self.ending = 0, True, None, None

    def copy(self) -> Self:
        return copy(self)  # A move replaces fields, and never changes one in place.

    def deck(self, seat: int) -> list[str]:
        return [card for card in CARDS if card not in self.hands[seat] + self.played[seat::2]]

    def hold(self, seat: int, hand: tuple[str, ...]) -> None:
        self.hands = self.hands | {seat: tuple(sorted(hand))}
        short = [each for each in self.hands if len(self.hands[each]) < HAND_SIZE]
        self.drawing, self.to_move = bool(short), short[0] if short else len(self.played) % 2

    def legal_moves(self) -> list[str]:
        verb, cards = ("draw", self.deck(self.to_move)) if self.drawing else ("play", [*self.hands[self.to_move]])
        return [f"{verb} {card}" for card in cards] if self.result is None else []

    def why_not(self, move: str) -> str:
        return localized(en="Play a card from your hand.", ja="手札から1枚出してください。")

    def apply(self, move: str, log: Log | None = None) -> None:
        seat, card = self.to_move, move[-1]
        if self.drawing:
            self.hold(seat, (*self.hands[seat], card))
            if log is not None:
                log.secret(seat, Drew(seat, card), Drew(seat, None))
            return
        if card > (self.played[-1] if self.played else "5"):
            self.scores = tuple(score + 1 if each == seat else score for each, score in enumerate(self.scores))
        self.played += (card,)
        self.hold(seat, tuple(held for held in self.hands[seat] if held != card))
        if log is not None:
            log.public(Played(seat, card))
        if len(self.played) == TURNS:
            self.finish(None if self.scores[0] == self.scores[1] else self.scores.index(max(self.scores)), "out", log)

    def view(self, seat: int) -> HighCardView:
        hand, size = self.hands[seat], len(self.hands[1 - seat])
        return HighCardView(
            **self.common_view(seat), hand=hand, their_hand_size=size, played=self.played, scores=self.scores
        )
