"""One device's side of a match with a friend."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from fudaba.core.errors import BadSetup, IllegalMove
from fudaba.core.game import SEATS
from fudaba.core.match import Match
from fudaba.core.text import tidy_name
from fudaba.formats.stored import read_stored, stored
from fudaba.friend import wire
from fudaba.friend.follower import Follower, audit, opening_digest
from fudaba.friend.locales import _
from fudaba.friend.messages import Greeting, Invitation, Message, TurnMessage, fingerprint, number_of, parse
from fudaba.friend.refusals import Cheat, Reason, Refused
from fudaba.friend.secret import Secret
from fudaba.friend.terms import FindCards, Terms
from fudaba.games import game_named

FORMAT = 1

Deck = Sequence[str] | str | None


class Side:
    """Save its `text()` after every change and before showing it. Whenever there is a `code`, send that."""

    def __init__(
        self, terms: Terms, invitation: Invitation, seat: int, secret: Secret, turns: list[TurnMessage]
    ) -> None:
        self.terms, self.invitation, self.seat, self._secret = terms, invitation, seat, secret
        self.id = invitation.match
        self.cheat: Cheat | None = None
        """What the other side's reveal gave away, which voids the match."""
        self.verified: Match[Any] | None = None
        """The true match, once the other side has revealed and all is in order."""
        self._steps: list[str] = []
        """The steps of the message that is being put together."""
        self._adopt(turns)

    @classmethod
    def invite(
        cls, game: str, *, seat: int = 1, name: str = "", deck: Deck = None, key: bytes | None = None, **setup: Any
    ) -> Self:
        """`setup` is as for `new_match`, but for the decks. The secret `key` is random by default.

        Raises `BadSetup`.
        """
        if setup.pop("decks", None) is not None:
            raise BadSetup(_("Each side chooses its own deck: give deck=, not decks=."))
        terms = Terms(game_named(game), setup, SEATS.index(seat))
        secret = Secret.fresh(terms.deck_places(deck), key)
        invitation = terms.invitation(Greeting(secret.commitment(seat), tidy_name(name)))
        return cls(terms, invitation, seat, secret, [])

    @classmethod
    def accept(
        cls,
        invitation: Invitation,
        *,
        name: str = "",
        deck: Deck = None,
        key: bytes | None = None,
        find_cards: FindCards | None = None,
    ) -> Self:
        """Raises `Refused` or `BadSetup`."""
        terms = Terms.of(invitation, find_cards)
        seat, secret = terms.author(1), Secret.fresh(terms.deck_places(deck), key)
        greeting = Greeting(secret.commitment(seat), tidy_name(name))
        value = secret.value(opening_digest(invitation, greeting), 1)
        return cls(
            terms,
            invitation,
            seat,
            secret,
            [TurnMessage(invitation.match, 1, fingerprint(invitation), value, (), greeting)],
        )

    @property
    def friend(self) -> str:
        """Their name, if they have given one."""
        greeting = self._guest if self.seat == self.terms.host_seat else self.invitation.greeting
        return greeting.name if greeting else ""

    @property
    def name(self) -> str:
        greeting = self.invitation.greeting if self.seat == self.terms.host_seat else self._guest
        return greeting.name if greeting else ""

    @property
    def deck(self) -> list[str] | None:
        """None in a game without deck building."""
        return [self.terms.codes.card_ids[place] for place in self._secret.deck] or None

    @property
    def checked(self) -> bool:
        """Whether the friend's reveal has been checked, with either outcome."""
        return self.verified is not None or self.cheat is not None

    @property
    def dealt(self) -> bool:
        """Whether there is anything to see yet."""
        return len(self.turns) > 1 or self.deciding

    @property
    def match(self) -> Match[Any]:
        """Look at it only from this seat: the other seat's hidden cards are made up."""
        return self._follower.match

    @property
    def deciding(self) -> bool:
        return self._friend_spoke_last and self.match.result is None

    @property
    def latest(self) -> Message:
        """The last message that this side has finished."""
        own = [turn for turn in self.turns[-2:] if self.terms.author(turn.number) == self.seat]
        return own[-1] if own else self.invitation

    @property
    def code(self) -> str | None:
        """What the friend needs next, if anything."""
        return None if self._friend_spoke_last else wire.wrap(self.latest.body())

    def wrote(self, message: Message) -> bool:
        """Whether a message with its number is this side's to send."""
        return self.terms.author(number_of(message)) == self.seat

    def has(self, message: Message) -> bool:
        return message in (self.invitation, *self.turns[number_of(message) - 1 : number_of(message)])

    def play(self, move: str) -> None:
        if not self.deciding:
            raise IllegalMove(_("It is your friend's turn.") if self.match.result is None else _("The match is over."))
        self.match.preview([move])
        self._say(move)
        self._send_if_done()

    def resign(self) -> None:
        """Out of turn, this replaces the last message, so that the link works whether or not that message arrived."""
        if self.match.result is not None or not self.dealt:
            raise IllegalMove(_("There is no match in progress to resign."))
        turns = [*self.turns, self._draft()] if self.deciding else self.turns
        self._adopt([*turns[:-1], replace(turns[-1], reveal=self._secret, resigns=True)])

    def receive(self, message: Message) -> None:
        """Raises `Refused`, and then changes nothing."""
        if message.match != self.id:
            raise Refused(Reason.WRONG_MATCH)
        number = number_of(message)
        if self.wrote(message):
            raise Refused(Reason.OWN)
        if not isinstance(message, TurnMessage):
            raise Refused(Reason.REPEATED if len(self.turns) == 1 else Reason.STALE)
        if number <= len(self.turns):
            self._refuse_unless_resigning(message)
        elif self.checked:
            raise Refused(Reason.OVER)
        elif number > len(self.turns) + 1:
            raise Refused(Reason.EARLY)
        elif message.previous != fingerprint(self.latest):
            raise Refused(Reason.CROSSED if self.turns and self.turns[-1].resigns else Reason.FORKED)
        self._adopt([*self.turns[: number - 1], message])

    def recall(self, turn: TurnMessage) -> None:
        """Take up a turn that this side made on another device, in place of any from there on. Raises `Refused`.

        The caller must know that the turn is this side's own, as a signature shows and a link does not.
        """
        answered = self.turns[turn.number - 2] if 1 < turn.number <= len(self.turns) + 1 else None
        if not (answered and self.wrote(turn) and turn.previous == fingerprint(answered)):
            raise Refused(Reason.FORKED)
        self._adopt([*self.turns[: turn.number - 1], turn])

    def includes(self, other: Self) -> bool:
        """Whether this copy of a side holds all that has happened in another."""
        if (self.id, self.seat, self._secret) != (other.id, other.seat, other._secret):
            return False
        for ours, theirs in zip(self.turns, other.turns, strict=False):
            if ours.resigns and ours.before_resigning() == theirs:
                # A resignation out of turn takes the place of this message, and overtakes only our answer to it.
                answers = 0 if self.terms.author(ours.number) == self.seat else 1
                return len(other.turns) <= ours.number + answers
            if ours != theirs:
                return False
        if len(self.turns) < len(other.turns):
            return False
        later = self.turns[len(other.turns) :]
        said = [self.terms.words[place] for place in later[0].steps] if later else self._steps
        return said[: len(other._steps)] == other._steps

    def text(self) -> str:
        """It holds this side's secret."""
        fields = {
            "seat": self.seat,
            "key": self._secret.key.hex(),
            "deck": self._secret.deck,
            "cards": self.terms.setup.get("cards"),
            "messages": [self.invitation.body().hex(), *(turn.body().hex() for turn in self.turns)],
            "steps": self._steps,
        }
        return stored(FORMAT, fields)

    @classmethod
    def restore(cls, text: str) -> Self:
        """Raises `BadRecord`."""
        return read_stored(text, FORMAT, cls._restored)

    @classmethod
    def _restored(cls, fields: dict[str, Any]) -> Self:
        messages: list[Any] = [parse(bytes.fromhex(body)) for body in fields["messages"]]
        invitation, *turns = messages
        seat, secret = fields["seat"], Secret(bytes.fromhex(fields["key"]), tuple(fields["deck"]))
        own = invitation if seat == invitation.host_seat else turns[0]
        if secret.commitment(seat) != own.greeting.commitment or any(
            (turn.number, turn.previous) != (number + 1, fingerprint(messages[number]))
            for number, turn in enumerate(turns)
        ):
            raise ValueError
        side = cls(Terms.of(invitation, lambda game, digest: fields["cards"]), invitation, seat, secret, turns)
        for step in fields["steps"][len(side._steps) :]:
            side.play(step)
        return side

    @property
    def _guest(self) -> Greeting | None:
        return self.turns[0].greeting if self.turns else None

    @property
    def _friend_spoke_last(self) -> bool:
        return self.terms.author(len(self.turns)) != self.seat

    def _refuse_unless_resigning(self, turn: TurnMessage) -> None:
        """A message whose number has been seen already is taken only if it adds a resignation."""
        known, latest = self.turns[turn.number - 1], turn.number >= len(self.turns) - 1
        if turn == known:
            raise Refused(Reason.REPEATED if latest else Reason.STALE)
        if turn.resigns and latest and turn.before_resigning() == known:
            return
        if turn.number == 1:
            raise Refused(Reason.TAKEN)
        overtaken = known.resigns or self.turns[turn.number - 2].resigns
        raise Refused(Reason.STALE if overtaken else Reason.FORKED)

    def _adopt(self, turns: list[TurnMessage]) -> None:
        self._follower = Follower(self.terms, {self.seat: self._secret}, turns)  # Nothing after this can refuse.
        self.turns, self._steps = turns, []
        theirs = next((turn.reveal for turn in turns[-2:] if self.terms.author(turn.number) != self.seat), None)
        if theirs is not None:
            try:
                secrets = {self.seat: self._secret, 1 - self.seat: theirs}
                self.verified = audit(self.terms, self.invitation, turns, secrets)
            except Cheat as cheat:
                self.cheat = cheat
                return
        both_revealed = sum(turn.reveal is not None for turn in turns[-2:]) == len(SEATS)
        if self._friend_spoke_last and not both_revealed:
            self._follower.begin(self._draft().value)
            if self._follower.more_to_say and self.match.drawing:
                self._say(self._follower.due_draw())
            self._send_if_done()

    def _say(self, step: str) -> None:
        self._follower.take(step)
        self._steps.append(step)

    def _draft(self) -> TurnMessage:
        assert self._guest is not None
        number, steps = len(self.turns) + 1, tuple(map(self.terms.words.index, self._steps))
        value = self._secret.value(opening_digest(self.invitation, self._guest), number)
        return TurnMessage(self.id, number, fingerprint(self.turns[-1]), value, steps)

    def _send_if_done(self) -> None:
        if not self._follower.more_to_say:
            reveal = None if self.match.result is None else self._secret
            self.turns, self._steps = [*self.turns, replace(self._draft(), reveal=reveal)], []
