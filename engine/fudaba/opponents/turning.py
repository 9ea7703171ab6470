"""Where a match was lost, for a player who made no mistake. Like `review`, it loads no weights."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fudaba.core.events import RESIGNED, Event
from fudaba.core.game import View
from fudaba.core.match import Match
from fudaba.core.timeline import positions
from fudaba.opponents import tactics_for
from fudaba.opponents.locales import _
from fudaba.opponents.review import MISTAKE, NOTABLE_LUCK, Decision, Moment, Verdict, drawn_text, line_text

_STILL_OPEN = 1 / 3
"""A clear fall from at least this chance tells more than a bigger one in a match that was as good as lost."""


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """The fall in a seat's chance from one of its decisions to the next, or to the end."""

    start: Moment
    replies: tuple[Decision, ...]
    """The other seat's decisions in between."""
    end: Moment | None
    steps: int
    """How many of the match's steps lie behind its end."""
    views: tuple[View, ...]
    """The seat's view at each of its decisions up to here. What came later cannot have led here."""
    events: tuple[Event, ...]
    """All that the seat had been told by the last of those."""

    @property
    def before(self) -> float:
        return self.start.verdict.best_chance

    @property
    def after(self) -> float:
        return self.end.verdict.best_chance if self.end else 0.0

    def what_happened(self) -> str:
        """In the current language. It names only what the seat saw."""
        fall, own, luck = self.before - self.after, self.start.decision, self.end.verdict.luck if self.end else 0
        unlucky = -luck >= min(NOTABLE_LUCK, fall / 2)
        told = []
        if self.start.verdict.loss >= fall / 2 or not (self.replies or unlucky):
            told.append(_("Your move: {line}.", line=line_text(own.view, own.played)))
        if self.replies and -luck < fall:
            lines = " → ".join(line_text(each.view, each.played) for each in self.replies)
            told.append(_("Their reply: {line}.", line=lines))
        if self.end and unlucky:
            told.append(_("An unlucky draw: {cards}.", cards=drawn_text(self.end.decision)))
        return " ".join(told)

    def causes(self) -> list[str]:
        """Sentences in the current language on what had held the seat back by then, or that nothing had."""
        return tactics_for(self.views[-1].game).causes(self.views, self.events)


def turning_point(
    match: Match[Any], found: Sequence[Decision], verdicts: Sequence[Verdict], seat: int
) -> TurningPoint | None:
    """The biggest fall that the seat never made up. None unless it lost, and also if it resigned before any such."""
    own = [Moment(*pair) for pair in zip(found, verdicts, strict=True) if pair[0].seat == seat]
    if match.result != 1 - seat or not own:
        return None
    # A resignation says nothing of how the position stood.
    resigned = match.view(seat).ending == RESIGNED
    chances = [each.verdict.best_chance for each in own] + ([] if resigned else [0.0])
    falls = [chance - max(chances[place + 1 :]) for place, chance in enumerate(chances[:-1])]
    if max(falls, default=0) <= (MISTAKE if resigned else 0):
        return None
    telling = [place for place, fall in enumerate(falls) if fall >= MISTAKE and chances[place] >= _STILL_OPEN]
    place = max(telling or range(len(falls)), key=falls.__getitem__)
    start, end = own[place], own[place + 1] if place + 1 < len(own) else None
    steps = end.decision.index if end else len(match.steps)
    so_far = [each.decision for each in own[: place + 2]]
    told = next(position.events for position in positions(match) if position.steps == so_far[-1].index)
    replies = tuple(each for each in found if start.decision.index < each.index < steps)
    return TurningPoint(start, replies, end, steps, tuple(each.view for each in so_far), match.events(seat)[:told])
