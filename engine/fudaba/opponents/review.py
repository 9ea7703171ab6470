"""The coach's light half, for the page: it loads no weights and does no search.

    found = decisions(match)
    verdicts = [coach.judge(each.view, each.played, before=each.before) for each in found]  # In a worker.
    review = summarise(match, found, verdicts)

A chance runs from 0 to 1, with a draw as a half.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from fudaba.core.errors import IllegalMove
from fudaba.core.events import points
from fudaba.core.game import SEATS, View
from fudaba.core.match import Match
from fudaba.opponents import tactics_for
from fudaba.opponents.locales import _
from fudaba.opponents.tactics import Line, after

MISTAKE = 0.06
"""The least loss that is called a mistake, after allowing for the noise of the playouts."""
NOTABLE_LUCK = 0.05

_STANDARD_ERRORS = 2
_MOST_REASONS = 2
_CLEAR_OF_EVEN = 0.05


@dataclass(frozen=True, slots=True)
class Advice:
    line: Line
    """Up to the next draw or the end of the action."""
    chance: float


@dataclass(frozen=True, slots=True)
class Decision:
    seat: int
    index: int
    """`match.steps[index]` is its first move."""
    view: View
    played: Line
    before: View | None
    """The seat's view before the draw that led up to this, if one did."""
    draws: tuple[str, ...] = ()
    """The steps of that draw."""

    @property
    def end(self) -> int:
        """How many steps the match has once it is made."""
        return self.index + len(self.played)


@dataclass(frozen=True, slots=True)
class Verdict:
    """Chances are those of the seat that decided."""

    best: Line
    best_chance: float
    played_chance: float
    doubt: float
    """The standard error of the loss."""
    luck: float
    """What the draw just before added to the chance, compared with an average draw."""

    @property
    def loss(self) -> float:
        return self.best_chance - self.played_chance

    @property
    def is_mistake(self) -> bool:
        return self.loss - _STANDARD_ERRORS * self.doubt >= MISTAKE


@dataclass(frozen=True, slots=True)
class Moment:
    decision: Decision
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class SeatReview:
    chances: tuple[float, ...]
    """After each number of steps, from none to all. At the seat's own decisions it is what the seat could know."""
    mistakes: tuple[Moment, ...]
    """Worst first."""
    draws: tuple[Moment, ...]
    """The notably lucky and unlucky ones, biggest first: see `verdict.luck`. Each came just before its decision."""
    lost_by_mistakes: float
    luck: float
    """The luck of all the seat's draws together."""


def reason(view: View, moves: Sequence[str], rather_than: Sequence[str] = ()) -> str:
    """A sentence or two on what the line does, in the current language; or on how it differs from a worse one."""
    tactics = tactics_for(view.game)
    found = list(tactics.reasons(view, checked_line(view, moves)))
    if rather_than:
        shared = set(tactics.reasons(view, worse := checked_line(view, rather_than)))
        avoided = [each for each in tactics.drawbacks(view, worse) if each not in tactics.drawbacks(view, moves)]
        distinct = [each for each in found if each not in shared]
        found = (distinct[: _MOST_REASONS - len(avoided)] + avoided) or found
    first, *more = found[:_MOST_REASONS]
    return _("{first} {second}", first=first, second=more[0]) if more else first


def explain(view: View, advice: Advice) -> str:
    """The reason for a hint's line, and for its chance too if that goes against the score."""
    tactics = tactics_for(view.game)
    lead, edge = tactics.apparent_lead(view), advice.chance - 0.5
    # A line that wins at once is its own reason.
    if lead * edge >= 0 or abs(edge) < _CLEAR_OF_EVEN or after(view.deal(Random(0)), advice.line).result is not None:
        return reason(view, advice.line)
    if lead > 0:
        fact = tactics.handicap(view, view.seat) or _("the next few turns look hard for you")
        surprise = _("You are ahead, but {fact}.", fact=fact)
    else:
        fact = tactics.handicap(view, 1 - view.seat) or _("the next few turns should go your way")
        surprise = _("You are behind, but {fact}.", fact=fact)
    return _("{first} {second}", first=next(tactics.reasons(view, checked_line(view, advice.line))), second=surprise)


def drawn_text(decision: Decision) -> str:
    """What the draw before a decision brought, in the current language."""
    return tactics_for(decision.view.game).drawn_text(decision.view, decision.draws)


def line_text(view: View, moves: Sequence[str]) -> str:
    """The line as a person would name it, in the current language."""
    return tactics_for(view.game).line_text(view, checked_line(view, moves))


def checked_line(view: View, moves: Sequence[str]) -> Line:
    """Raises `IllegalMove` unless the moves are one whole line from this view."""
    tactics, state, goes_on = tactics_for(view.game), view.deal(Random(0)), bool(view.moves)
    for move in moves:
        if not goes_on:
            raise IllegalMove(_("A line stops at a draw or at the end of the action."))
        if move not in state.legal_moves():
            raise IllegalMove(state.why_not(str(move)))
        state.apply(move)
        goes_on = tactics.line_goes_on(state, view.seat, move)
    if goes_on or not moves:
        raise IllegalMove(_("A line runs up to a draw or the end of the action; this one stops short."))
    return tuple(moves)


def decisions(match: Match[Any]) -> list[Decision]:
    """Each whole line that either seat has played, in order."""
    tactics, state = tactics_for(match.game.name), match.game.start(match.setup)
    found: list[Decision] = []
    before: dict[int, View] = {}
    draws: dict[int, list[str]] = {}
    start, view = 0, None
    for index, step in enumerate(match.steps):
        seat = state.to_move
        if step not in state.legal_moves():  # A resignation.
            break
        if state.drawing:
            if seat not in before:
                before[seat] = state.view(seat)
            draws.setdefault(seat, []).append(step)
        elif view is None:
            start, view = index, state.view(seat)
        state.apply(step)
        if view is not None and not tactics.line_goes_on(state, seat, step):
            played = tuple(match.steps[start : index + 1])
            found.append(Decision(seat, start, view, played, before.pop(seat, None), tuple(draws.pop(seat, ()))))
            view = None
    return found


def summarise(match: Match[Any], found: Sequence[Decision], verdicts: Sequence[Verdict]) -> tuple[SeatReview, ...]:
    """By seat. There may be fewer verdicts than decisions, while the rest are still being judged."""
    moments = [Moment(*pair) for pair in zip(found, verdicts, strict=False)]
    return tuple(_seat_review(match, moments, seat) for seat in SEATS)


def _seat_review(match: Match[Any], moments: Sequence[Moment], seat: int) -> SeatReview:
    own = [each for each in moments if each.decision.seat == seat]
    mistakes = sorted((each for each in own if each.verdict.is_mistake), key=lambda each: -each.verdict.loss)
    draws = [each for each in own if abs(each.verdict.luck) >= NOTABLE_LUCK]
    return SeatReview(
        chances=_chances(match, moments, seat),
        mistakes=tuple(mistakes),
        draws=tuple(sorted(draws, key=lambda each: -abs(each.verdict.luck))),
        lost_by_mistakes=sum(each.verdict.loss for each in mistakes),
        luck=sum(each.verdict.luck for each in own),
    )


def _chances(match: Match[Any], moments: Sequence[Moment], seat: int) -> tuple[float, ...]:
    """The seats know different things, so the other's verdicts only move the line by their luck and their losses."""
    chances = [0.5]

    def reach(index: int, chance: float) -> None:
        """Keep the line level up to this step, and set it there."""
        chances.extend([chances[-1]] * (index - len(chances)))
        chances[index:] = [min(1.0, max(0.0, chance))]

    for each in moments:
        decision, verdict = each.decision, each.verdict
        own = decision.seat == seat
        reach(decision.index, verdict.best_chance if own else chances[-1] - verdict.luck)
        reach(decision.end, verdict.played_chance if own else chances[-1] + verdict.loss)
    reach(len(match.steps), chances[-1] if match.result is None else points(match.result, seat))
    return tuple(chances)
