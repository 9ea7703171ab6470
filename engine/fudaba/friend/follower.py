"""Turns messages into a match, checking each step against as much as is known.

With both secrets it gives the true match. With one, the other side gets stand-in cards that fit all it has shown,
so the same rules run, and the view of the seat whose secret it is comes out exact.
"""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any

from fudaba.core.chance import Draw
from fudaba.core.errors import BadSetup, IllegalMove
from fudaba.core.game import SEATS
from fudaba.core.match import Match
from fudaba.friend.messages import Greeting, Invitation, TurnMessage
from fudaba.friend.refusals import Cheat, Reason
from fudaba.friend.secret import Secret, toss
from fudaba.friend.terms import Terms


def opening_digest(invitation: Invitation, guest: Greeting) -> bytes:
    """All that the two sides are bound to before any card is drawn."""
    return sha256(invitation.body() + guest.commitment).digest()


def _no_chance(draw: Draw) -> str:
    raise AssertionError("a follower makes every draw itself")


class Follower:
    def __init__(self, terms: Terms, secrets: Mapping[int, Secret], turns: Sequence[TurnMessage]) -> None:
        """Raises `Cheat`."""
        self._terms, self._secrets, self._codes = terms, secrets, terms.codes
        self._values = [turn.value for turn in turns[:1]]
        self._drawn = [0, 0]
        self._moved = False
        self._cards = [self._cards_of(seat, turns) for seat in SEATS]
        try:
            self.match: Match[Any] = Match(terms.game, terms.with_decks(self._cards), _no_chance)
        except BadSetup as error:
            raise Cheat(Reason.ILLEGAL_DECK) from error
        for turn in turns[1:]:
            self._follow(turn)

    @property
    def author(self) -> int:
        """The seat that sent the message being followed."""
        return self._terms.author(len(self._values))

    @property
    def more_to_say(self) -> bool:
        match = self.match
        # A draw that opens a second turn in a row waits for a new value, or it could be foreseen in the first.
        awaits_value = match.drawing and self._moved
        return match.result is None and match.to_move == self.author and not awaits_value

    def begin(self, value: bytes) -> None:
        """Start on the next message."""
        self._values.append(value)
        self._moved = False
        self._deal()

    def due_draw(self) -> str:
        """What the seat to move draws. Needs its secret."""
        seat = self.match.to_move
        # A draw uses the other side's latest value. For an opening hand, that may be the one in this very message.
        value = self._values[-2 if seat == self.author else -1]
        return self._secrets[seat].draw(value, self._drawn[seat], self.match.legal_moves())

    def take(self, step: str) -> None:
        """One public step by the author."""
        drawing, known = self.match.drawing, self.author in self._secrets
        if not self.more_to_say:
            raise Cheat(Reason.ILLEGAL_MOVE, detail=step)
        try:
            if drawing and known and step != self.due_draw():
                raise IllegalMove
            self.match.follow(step)
        except IllegalMove as error:
            verb, _space, card = step.partition(" ")
            # An audit comes after the public checks, so only the cards can be wrong.
            if len(self._secrets) == len(SEATS) and verb == self._codes.showing:
                raise Cheat(Reason.NEVER_DREW, detail=self._codes.card_name(card)) from error
            raise Cheat(Reason.ILLEGAL_MOVE, detail=step) from error
        self._drawn[self.author] += drawing
        self._moved |= not drawing
        self._deal()

    def _follow(self, turn: TurnMessage) -> None:
        self.begin(turn.value)
        for step in self._steps(turn):
            self.take(step)
        if turn.resigns:
            if self.match.result is not None:
                raise Cheat(Reason.ILLEGAL_MOVE, detail="resign")
            self.match.resign(self.author)
        if self.more_to_say:
            raise Cheat(Reason.UNFINISHED_TURN)
        if (turn.reveal is None) != (self.match.result is None):
            raise Cheat(Reason.BAD_REVEAL)

    def _deal(self) -> None:
        """Make the draws that no message spells out."""
        match = self.match
        while match.drawing:
            seat = match.to_move
            if match.legal_moves() == list(self._codes.toss):
                match.follow(toss(self._values[0], self._values[1], self._codes.toss))
            elif self._codes.open_draws:
                return
            else:
                known = seat in self._secrets
                match.follow(self.due_draw() if known else f"draw {self._cards[seat][self._drawn[seat]]}")
                self._drawn[seat] += 1

    def _steps(self, turn: TurnMessage) -> list[str]:
        if any(place >= len(self._terms.words) for place in turn.steps):
            raise Cheat(Reason.ILLEGAL_MOVE, detail="?")
        return [self._terms.words[place] for place in turn.steps]

    def _cards_of(self, seat: int, turns: Sequence[TurnMessage]) -> list[str]:
        if seat in self._secrets:
            ids, deck = self._codes.card_ids, self._secrets[seat].deck
            if any(place >= len(ids) for place in deck):
                raise Cheat(Reason.ILLEGAL_DECK)
            return [ids[place] for place in deck]
        steps = (step for turn in turns if self._terms.author(turn.number) == seat for step in self._steps(turn))
        verb = f"{self._codes.showing} "
        return self._codes.stand_in(seat, [step.removeprefix(verb) for step in steps if step.startswith(verb)])


def audit(
    terms: Terms, invitation: Invitation, turns: Sequence[TurnMessage], secrets: Mapping[int, Secret]
) -> Match[Any]:
    """The true match, if both sides kept to what they committed to. Raises `Cheat`."""
    guest = turns[0].greeting
    assert guest is not None
    for number, greeting in enumerate((invitation.greeting, guest)):
        seat = terms.author(number)
        if secrets[seat].commitment(seat) != greeting.commitment:
            raise Cheat(Reason.SWAPPED_SECRET)
    opening = opening_digest(invitation, guest)
    if any(turn.value != secrets[terms.author(turn.number)].value(opening, turn.number) for turn in turns):
        raise Cheat(Reason.FORGED_VALUE)
    return Follower(terms, secrets, turns).match
