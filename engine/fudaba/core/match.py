"""A match of any game: checked moves, resolved chance, what each seat has seen, and the record."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass
from typing import Generic, Self

from fudaba.core.chance import Chance, Draw
from fudaba.core.errors import BadRecord, BadSetup, IllegalMove
from fudaba.core.events import RESIGNED, Event, Log, Result
from fudaba.core.game import SEATS, Game, Setup, State, V
from fudaba.core.locales import _
from fudaba.core.record import Record

_LONGEST_MOVE = 80
_RESIGNATIONS = {f"resign {seat}": seat for seat in SEATS}


@dataclass(frozen=True, slots=True)
class Preview(Generic[V]):
    """Where some moves would lead, as their player would see it, stopping short of any draw."""

    view: V
    events: tuple[Event, ...]


class Match(Generic[V]):
    """Made by `fudaba.new_match` or `fudaba.load_match`. It always rests at a decision or at its end."""

    def __init__(self, game: Game[V], setup: Setup, chance: Chance) -> None:
        for name in setup:
            if name not in game.defaults:
                known = ", ".join(game.defaults)
                raise BadSetup(_("There is no option “{name}”. Choose from: {names}.", name=name, names=known))
        self.game = game
        self.setup = deepcopy(game.settle({**game.defaults, **setup}))
        self.steps: list[str] = []
        """Every move and draw so far, hidden ones included."""
        self._state = game.start(self.setup)
        self._chance = chance
        self._draws = 0
        self._log = Log()

    @classmethod
    def start(cls, game: Game[V], setup: Setup, chance: Chance) -> Self:
        match = cls(game, setup, chance)
        match._resolve_chance()
        return match

    @classmethod
    def replay(cls, game: Game[V], record: Record, chance: Chance) -> Self:
        match = cls(game, game.as_read(record.setup), chance)
        for number, step in enumerate(record.moves, 1):
            try:
                match.follow(step)
            except IllegalMove as error:
                raise BadRecord(
                    _(
                        "Step {n} of the record, “{move}”, is not possible. {cause}",
                        n=number,
                        move=step[:40],
                        cause=error,
                    )
                ) from error
        if match.drawing:
            raise BadRecord(_("The record is cut short: it stops in the middle of a draw."))
        if not record.intact:
            raise BadRecord(_("The record has been altered: its checksum does not match."))
        return match

    @property
    def to_move(self) -> int:
        return self._state.to_move

    @property
    def result(self) -> Result | None:
        return self._state.result

    @property
    def drawing(self) -> bool:
        """Whether a draw is due, which only `follow` can leave so."""
        return self._state.drawing and self.result is None

    def legal_moves(self) -> list[str]:
        return list(self._state.legal_moves())

    def view(self, seat: int) -> V:
        return self._state.view(_checked(seat))

    def events(self, seat: int) -> tuple[Event, ...]:
        return tuple(self._log.seen[_checked(seat)])

    def record(self) -> str:
        """The whole match as text. It holds both seats' secrets, but nothing about draws to come."""
        return Record(self.game.name, self.game.written(self.setup), self.steps).text()

    def play(self, move: str) -> None:
        _refuse_if_illegal(self._state, move)
        self.follow(move)
        self._resolve_chance()

    def resign(self, seat: int) -> None:
        """Either seat may resign at any time, so this is not among the legal moves."""
        self.follow(f"resign {_checked(seat):d}")

    def follow(self, step: str) -> None:
        """Take one step of a record, be it a move, a draw or a resignation, and draw nothing more."""
        drawing = self._state.drawing
        take_step(self._state, step, self._log)
        if drawing:
            self._draws += 1
        self.steps.append(step)

    def preview(self, moves: Iterable[str]) -> Preview[V]:
        """Try moves of the seat to move on a copy. They cannot pass a draw or the turn, so they reveal nothing."""
        seat, state, log = self.to_move, self._state.copy(), Log()
        for move in moves:
            if state.result is None and not state.decides(seat):
                raise IllegalMove(_("Confirm your moves so far first."))
            _refuse_if_illegal(state, move)
            state.apply(move, log)
        return Preview(state.view(seat), tuple(log.seen[seat]))

    def _resolve_chance(self) -> None:
        state = self._state
        while self.drawing:
            self.follow(self._chance(Draw(self._draws, state.to_move, state.legal_moves())))


def _checked(seat: int) -> int:
    if seat not in SEATS:
        raise ValueError(_("A seat is 0 or 1, not {seat!r}.", seat=seat))
    return seat


def take_step(state: State[V], step: str, log: Log) -> None:
    if step in _RESIGNATIONS and state.result is None:
        state.finish(1 - _RESIGNATIONS[step], RESIGNED, log)
    else:
        _refuse_if_illegal(state, step)
        state.apply(step, log)


def _refuse_if_illegal(state: State[V], move: str) -> None:
    if move in state.legal_moves():
        return
    if state.result is not None:
        raise IllegalMove(_("The match is over."))
    raise IllegalMove(
        _("A card must be drawn here, and it cannot be that one.")
        if state.drawing
        else state.why_not(str(move)[:_LONGEST_MOVE])
    )
