"""A match being played on this device: whose view is shown, and the moves that are not yet confirmed.

A person's moves go into a draft, which can be undone. Confirming it is what draws cards or passes the turn.
Two things differ from one kind of match to the next: who plays the other side, and where the match is kept.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from fudaba import IllegalMove, Match
from fudaba.core.match import Preview
from page.locales import _
from page.play.players import YOU, Player, names_of, rival_among
from page.play.scene import Scene


class OtherSide:
    """This base is a second person at the same device, whose moves are made like the first's."""

    def has_the_turn(self, match: Match[Any], own_seat: int) -> bool:
        return match.to_move != own_seat

    def check_draft(self) -> None:
        """Raise `IllegalMove` if the player must not begin a move just now."""

    def make(self, match: Match[Any], moves: Sequence[str]) -> None:
        """Make confirmed moves, which the rules allow. Raising `IllegalMove` first refuses them."""
        for move in moves:
            match.play(move)


class Replier(OtherSide, ABC):
    """An other side that is asked for its moves, one at a time."""

    def has_move(self, match: Match[Any], own_seat: int) -> bool:
        return match.result is None and self.has_the_turn(match, own_seat)

    @abstractmethod
    async def next_move(self, match: Match[Any]) -> str:
        """May raise `WorkerFailed`."""


class Session:
    def __init__(
        self,
        match: Match[Any],
        players: Sequence[Player],
        other: OtherSide,
        keep: Callable[["Session"], None] | None = None,
        draft: Sequence[str] = (),
        *,
        is_puzzle: bool = False,
    ) -> None:
        """`keep` is called after every change, before it is shown."""
        self.match, self.players, self.other, self._keep = match, players, other, keep
        self.draft, self._is_puzzle = list(draft), is_puzzle
        self.hints: set[int] = set()
        """How many steps the match had at each hint of this sitting."""
        self._previews: dict[tuple[str, ...], Preview[Any]] = {}
        self.look(self.draft)

    @property
    def shared(self) -> bool:
        """Whether two people are at this device."""
        return rival_among(self.players) is None

    @property
    def seat(self) -> int:
        """The seat whose view is shown."""
        return self.match.to_move if self.shared else self.players.index(YOU)

    @property
    def waiting(self) -> bool:
        return self.match.result is None and self.other.has_the_turn(self.match, self.seat)

    def scene(self) -> Scene[Any]:
        match, seat, drafted = self.match, self.seat, self.look(self.draft)
        deciding = match.result is None and not self.waiting
        return Scene(
            game=match.game,
            view=drafted.view if deciding else match.view(seat),
            events=match.events(seat) + drafted.events,
            names=names_of(match.game, self.players),
            players=tuple(self.players),
            levels=tuple(each.level for each in self.players),
            deciding=deciding,
            shared=self.shared,
            is_puzzle=self._is_puzzle,
            draft=tuple(self.draft),
            drafted_events=drafted.events,
            look=self.look if deciding else None,
        )

    def look(self, moves: Sequence[str]) -> Preview[Any]:
        """Where these moves would lead if they were the draft. One draw asks about the same moves many times."""
        if (line := tuple(moves)) not in self._previews:
            self._previews[line] = self.match.preview(line)
        return self._previews[line]

    def redraft(self, moves: Sequence[str]) -> None:
        """Replace the draft, or raise `IllegalMove` and change nothing."""
        self.other.check_draft()
        if self.waiting:
            raise IllegalMove(_("Wait for your opponent to finish their turn."))
        self.look(moves)
        self._changed(moves)

    def add(self, move: str) -> None:
        self.redraft([*self.draft, move])

    def undo(self) -> None:
        self.redraft(self.draft[:-1])

    def confirm(self) -> None:
        self.play(*self.draft)

    def play(self, *moves: str) -> None:
        """For good, in place of any draft."""
        self.match.preview(moves)
        self.other.make(self.match, moves)
        self.moved_on()

    def note_hint(self) -> None:
        """Call before a hint is shown, so that no reload can forget it."""
        self.hints.add(len(self.match.steps))
        self._changed(self.draft)

    def resign(self) -> None:
        self.match.resign(self.seat)
        self.moved_on()

    def moved_on(self) -> None:
        """Call whenever the match itself has changed."""
        self._previews.clear()
        self._changed([])

    def _changed(self, draft: Sequence[str]) -> None:
        self.draft = list(draft)
        if self._keep:
            self._keep(self)
