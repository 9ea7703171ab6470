"""A chapter of a tutorial is a real match that follows a script: its moves, its draws and what is said."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fudaba import IllegalMove, Match
from fudaba.core.game import Setup
from fudaba.games import game_named
from page.locales import _
from page.play.players import YOU, Player, Role
from page.play.session import Replier, Session
from page.storage.kind import starts_with


@dataclass(frozen=True, slots=True)
class Say:
    """Shown as soon as the steps before it are drafted."""

    text: str
    confirmed: bool = False
    """Shown only once they are confirmed."""
    hold: bool = False
    """Nothing goes on until the learner taps Next."""


def then(text: str) -> Say:
    return Say(text, confirmed=True)


def pause(text: str) -> Say:
    return Say(text, confirmed=True, hold=True)


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    before: str
    """The steps that set the scene, separated by commas."""
    script: Sequence[Say | str]
    """A step is a pattern, which must match every move that obeys the words. Before a `|` comes the one to suggest."""
    closing: str
    setup: Setup = field(default_factory=dict)

    def steps(self) -> list[str]:
        return [step for part in (self.before, *self.script) if isinstance(part, str) for step in _split(part)]

    def sayings(self) -> list[tuple[int, Say]]:
        """Each with the number of steps before it."""
        count, found = len(_split(self.before)), []
        for part in self.script:
            if isinstance(part, str):
                count += len(_split(part))
            else:
                found.append((count, part))
        return found


def _split(steps: str) -> list[str]:
    return [step.strip() for step in steps.split(",") if step.strip()]


def _fitting(step: str, moves: Sequence[str]) -> list[str]:
    """Those of these moves that a step of a script allows, with the one to suggest first."""
    return [move for pattern in step.split("|") for move in moves if re.fullmatch(pattern, move)]


class _Cue(NamedTuple):
    """When something is said."""

    steps: int
    confirmed: bool
    hold: bool


class Lesson(Replier):
    """The script plays the other side. The learner may try any move, but can confirm only the script's."""

    def __init__(self, game: str, chapter: Chapter, steps_done: int = 0, chosen: Sequence[str] = ()) -> None:
        """`chosen` has the steps that were taken, for where the script allows more than one."""
        self.script = chapter.steps()
        self._cues = [_Cue(count, say.confirmed, say.hold) for count, say in chapter.sayings()]
        self.match = match = Match(game_named(game), chapter.setup, lambda draw: self._scripted_draw(draw.outcomes))
        for place, step in enumerate(self.script):
            if place >= max(steps_done, len(_split(chapter.before))) and not match.drawing:
                break
            allowed = [step] if place < len(_split(chapter.before)) else _fitting(step, match.legal_moves())
            match.follow(next((move for move in chosen[place : place + 1] if move in allowed), allowed[0]))
        self.session = Session(match, [YOU, Player(Role.COMPUTER)], self)
        self._read = sum(cue.steps < len(match.steps) for cue in self._cues)
        """How many sayings lie behind the learner."""

    def _scripted_draw(self, outcomes: Sequence[str]) -> str:
        """The script may end just before a draw."""
        return next(iter(self.script[len(self.match.steps) :]), outcomes[0])

    def wanted(self) -> list[str]:
        """The script's moves from here, as far as they can be drafted, keeping all that they can of the draft."""
        return self._carried_on([], self.session.draft)

    def _carried_on(self, moves: list[str], preferred: Sequence[str]) -> list[str]:
        """The longest line that the script allows after these moves. A move that leads nowhere is passed over."""
        step = next(iter(self.script[len(self.match.steps) + len(moves) :]), "")
        allowed = _fitting(step, self.session.look(moves).view.moves)
        ordered = sorted(dict.fromkeys(allowed), key=lambda move: not starts_with(preferred, [*moves, move]))
        return max((self._carried_on([*moves, move], preferred) for move in ordered), key=len, default=moves)

    @property
    def on_script(self) -> bool:
        return starts_with(self.wanted(), self.session.draft)

    @property
    def saying(self) -> int:
        """The place of what is being said."""
        done = len(self.match.steps)
        drafted = done + len(self.session.draft) if self.on_script else done
        reached = [place for place, cue in enumerate(self._cues) if cue.steps <= (done if cue.confirmed else drafted)]
        return next((place for place in reached if self._holds(place)), reached[-1])

    @property
    def holding(self) -> bool:
        return self._holds(self.saying)

    def _holds(self, place: int) -> bool:
        return self._cues[place].hold and place >= self._read

    @property
    def finished(self) -> bool:
        return len(self.match.steps) >= len(self.script) and not self.holding

    def read_on(self) -> None:
        self._read = self.saying + 1

    def has_move(self, match: Match[Any], own_seat: int) -> bool:
        return super().has_move(match, own_seat) and not (self.holding or self.finished)

    async def next_move(self, match: Match[Any]) -> str:
        return self.script[len(match.steps)]

    def check_draft(self) -> None:
        if self.holding:
            raise IllegalMove(_("Tap Next first."))

    def make(self, match: Match[Any], moves: Sequence[str]) -> None:
        self.check_draft()
        if not starts_with(self._carried_on([], moves), moves):
            raise IllegalMove(_("That is allowed, but this lesson goes another way. Follow the outline."))
        super().make(match, moves)
