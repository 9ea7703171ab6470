"""What the levels, the search and the coach need to know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from random import Random
from typing import Any, ClassVar, Generic, TypeVar, cast

from fudaba.core.events import Event, points
from fudaba.core.game import State, V
from fudaba.opponents.budget import Meter
from fudaba.opponents.locales import _
from fudaba.opponents.network import Network, Part, shipped

C = TypeVar("C")
S = TypeVar("S", bound=State[Any])

Line = tuple[str, ...]
"""One seat's moves up to the next draw or the end of its action. Nothing is learned along a line."""
Player = Callable[[Any, Random], str]
"""Chooses a move from a view."""

Style = Callable[[S, Line, S], float]
"""How much a player likes a line for its own sake, from 0 to 1. It is given the positions before and after."""

CERTAIN = 30.0
"""The log-odds of a match that is won."""
VALUE_FILE = "value.bin"

_SHARE_FOR_OPTIONS = 0.8
_ALWAYS_SEEN = 150
"""So many lines are looked at even when time is up, so that a device that stalls does not play nonsense."""


@dataclass(frozen=True, slots=True)
class Judgement:
    """How much a level weighs each of these, in log-odds: `plain_gain`, `log_odds`, and a random number below 1."""

    gain: float
    evaluation: float
    noise: float


class Tactics(ABC, Generic[V, S]):
    """A game must supply `plain_gain`. All else has a default, which a game may replace to play better or faster."""

    judgements: ClassVar[Sequence[Judgement]] = (
        Judgement(gain=1, evaluation=0, noise=10),
        Judgement(gain=1, evaluation=0, noise=2),
        Judgement(gain=0, evaluation=1, noise=0.1),
    )
    """Those of beginner, casual and strong. The first two differ only in noise."""
    styles: ClassVar[Mapping[str, Style[Any]]] = {}
    yardsticks: ClassVar[Mapping[str, Player]] = {}
    """The game's own fixed players, by their names in `fudaba.opponents.YARDSTICKS`."""
    breadth: ClassVar[int] = 8
    """How many lines search looks into."""
    horizons: ClassVar[Mapping[int, int]] = {0: 2, 12: 4}
    """The fewest turns that a playout lasts, by how many playouts the line has had."""
    replies_kept: ClassVar[int] = 1
    """How many replies playouts try in a position. More than one suits a game whose positions hide no hand."""
    trust: ClassVar[float] = 2
    """How many playouts a line's own evaluation is worth."""
    haste: ClassVar[float] = 0
    """How likely the other seat is to be hasty, going for plain gain, rather than an equal."""

    @abstractmethod
    def plain_gain(self, state: S, seat: int) -> float:
        """How good the position just after a line by `seat` looks to a newcomer, from what that seat may know."""

    def log_odds(self, state: S, seat: int, hasty: bool = False) -> float:
        """The log-odds that `seat`, which has just finished a line, beats an equal or a hasty opponent.

        A draw counts as half a win.
        """
        if state.result is None:
            return self.plain_gain(state, seat)
        return CERTAIN * (2 * points(state.result, seat) - 1)

    def natural(self, state: S, options: Sequence[tuple[Line, S]]) -> list[tuple[Line, S]]:
        """Those options that would occur to a newcomer. There is always one."""
        return list(options)

    def bears_out(self, view: V, line: Line, rather_than: Line, rng: Random, trials: int) -> bool:
        """Whether plain play on the rules, with no evaluation, supports a line that is not natural over one that is.

        An evaluation may misjudge strange cards. With this check it cannot then talk a player into doing nothing.
        """
        return True

    def is_proven(self, view: V, meter: Meter) -> bool:
        """Whether the evaluation has shown, in whole matches with these cards, that search can skip `bears_out`."""
        return False

    def reasons(self, view: V, moves: Sequence[str]) -> Iterator[str]:
        """Sentences on what a line does, the most important first. There is always one."""
        state = next(self.deals(view, Random(0)))
        gains = self.plain_gain(after(state, moves), view.seat) > self.plain_gain(state, view.seat)
        yield _("Improves your position straight away.") if gains else _("Gains nothing straight away.")

    def drawbacks(self, view: V, moves: Sequence[str]) -> list[str]:
        """At most one sentence on a cost of the line that a person easily misses."""
        return []

    def line_text(self, view: V, moves: Sequence[str]) -> str:
        return " → ".join(moves)

    def drawn_text(self, view: V, draws: Sequence[str]) -> str:
        """What these draws of the viewer's brought."""
        return ", ".join(draws)

    def apparent_lead(self, view: V) -> int:
        """How far ahead the viewer is by the score that the table shows."""
        return 0

    def handicap(self, view: V, seat: int) -> str:
        """A clause on what most counts against `seat`, said to the viewer. Empty if nothing plainly does."""
        return ""

    def causes(self, views: Sequence[V], events: Sequence[Event]) -> list[str]:
        """Sentences on what has held a seat back, from its view at each decision so far and all that it was told."""
        return []

    def line_goes_on(self, state: S, seat: int, move: str) -> bool:
        """Whether the line continues after `seat` has made `move`, which led to `state`."""
        return state.decides(seat)

    def begins_turn(self, state: S) -> bool:
        """Whether the decision that is due counts as a turn for `horizons`."""
        return True

    def deals(self, view: V, rng: Random) -> Iterator[S]:
        """Endless guesses at what is hidden."""
        while True:
            yield cast(S, view.deal(rng))

    def exact_points(self, meter: Meter) -> Callable[[S, int], float | None]:
        """A function that gives a seat's points with best play, or None if the seat cannot work them out in time."""
        return final_points

    def options(self, state: S) -> Iterator[tuple[Line, S]]:
        """The lines that are worth telling apart, each with the position that it leads to."""
        seat = state.to_move
        unfinished: list[tuple[Line, S]] = [((), state)]
        for line, before in unfinished:
            for move in before.legal_moves():
                reached = before.copy()
                reached.apply(move)
                if self.line_goes_on(reached, seat, move):
                    unfinished.append(((*line, move), reached))
                else:
                    yield (*line, move), reached

    def quick_options(self, state: S) -> Iterator[tuple[Line, S]]:
        """The options that a playout uses. To save time, a game may split a line into stages here."""
        return self.options(state)

    def valued_options(self, state: S, meter: Meter) -> list[tuple[float, Line, S]]:
        """The options with their log-odds, best first. A custom set may have more than can be seen in time."""
        valued = []
        for line, reached in self.options(state):
            valued.append((self.log_odds(reached, state.to_move), line, reached))
            if len(valued) >= _ALWAYS_SEEN and meter.out_of_time(_SHARE_FOR_OPTIONS):
                break
        return sorted(valued, key=lambda each: (-each[0], len(each[1])))

    def distinct(self, valued: list[tuple[float, Line, S]]) -> list[tuple[float, Line, S]]:
        """Valued options in the same order, less any that come to the same as an earlier one."""
        return valued

    def replies(self, state: S, hasty: bool = False) -> list[tuple[float, Line, S]]:
        """The quick options that `log_odds` likes best, best first, with their log-odds for the seat to move."""
        seat, log_odds = state.to_move, self.log_odds
        valued = [(log_odds(reached, seat, hasty), line, reached) for line, reached in self.quick_options(state)]
        valued.sort(key=itemgetter(0), reverse=True)
        return self.distinct(valued)[: self.replies_kept]

    def reply(self, state: S) -> tuple[float, Line, S]:
        return self.replies(state)[0]

    def knowledge(self, state: S, seat: int) -> Hashable:
        """A key that is equal for two positions of one search or one puzzle if `seat` cannot tell them apart."""
        return cast(V, state.view(seat))

    def hasty_options(self, state: S) -> list[tuple[Line, S]]:
        """The quick options that tie for the most plain gain."""
        seat = state.to_move
        gains = [(self.plain_gain(option[1], seat), option) for option in self.quick_options(state)]
        most = max([gain for gain, _option in gains])
        return [option for gain, option in gains if gain == most]


class TrainedTactics(Tactics[V, S]):
    """Tactics that judge a position with a network. `python -m tools.training GAME` makes its weights."""

    package: ClassVar[str]
    """The package that holds the weights."""

    @cached_property
    def network(self) -> Network:
        return shipped(self.package, VALUE_FILE)

    @abstractmethod
    def parts(self, state: S, seat: int, hasty: bool) -> Iterable[Part]:
        """The position just after a line by `seat`, from nothing but what that seat may know."""

    def point_of_view(self, state: S, seat: int) -> int:
        """The seat from whose side `parts` describes the position."""
        return seat

    def log_odds(self, state: S, seat: int, hasty: bool = False) -> float:
        if state.result is not None:
            return super().log_odds(state, seat)
        odds = self.network.log_odds(self.parts(state, seat, hasty))
        return odds if self.point_of_view(state, seat) == seat else -odds


class LastCardSet(Generic[C]):
    """Exchanges a card set for the last one seen, if they are alike.

    Each unpickled view has a copy of its own, and what is cached for one copy would be of no use to the next.
    """

    def __init__(self, contents: Callable[[C], object]) -> None:
        self._contents = contents
        self._last: tuple[C, object] | None = None

    def same_as(self, cards: C) -> C:
        if self._last is None or cards is not self._last[0]:
            contents = self._contents(cards)
            if self._last is None or contents != self._last[1]:
                self._last = cards, contents
        return self._last[0]


def after(state: S, moves: Iterable[str]) -> S:
    state = state.copy()
    for move in moves:
        state.apply(move)
    return state


def final_points(state: State[Any], seat: int) -> float | None:
    """None while the match goes on."""
    return None if state.result is None else points(state.result, seat)
