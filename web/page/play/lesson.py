"""A chapter of a tutorial is a real match that follows a script: its moves, its draws and what is said."""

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


class _Cue(NamedTuple):
    """When something is said."""

    steps: int
    confirmed: bool
    hold: bool


class Lesson(Replier):
    """The script plays the other side. The learner may try any move, but can confirm only the script's."""

    def __init__(self, game: str, chapter: Chapter, steps_done: int = 0) -> None:
        self.script = chapter.steps()
        self._cues = [_Cue(count, say.confirmed, say.hold) for count, say in chapter.sayings()]
        self.match = match = Match(game_named(game), chapter.setup, lambda draw: self._scripted_draw(draw.outcomes))
        for step in self.script[: max(steps_done, len(_split(chapter.before)))]:
            match.follow(step)
        self.session = Session(match, [YOU, Player(Role.COMPUTER)], self)
        self._read = sum(cue.steps < len(match.steps) for cue in self._cues)
        """How many sayings lie behind the learner."""

    def _scripted_draw(self, outcomes: Sequence[str]) -> str:
        """The script may end just before a draw."""
        return next(iter(self.script[len(self.match.steps) :]), outcomes[0])

    def wanted(self) -> list[str]:
        """The script's moves from here, as far as they can be drafted."""
        moves: list[str] = []
        for step in self.script[len(self.match.steps) :]:
            if step not in self.session.look(moves).view.moves:
                break
            moves.append(step)
        return moves

    @property
    def on_script(self) -> bool:
        return starts_with(self.script[len(self.match.steps) :], self.session.draft)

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
            raise IllegalMove(_("Read on first: tap Next."))

    def make(self, match: Match[Any], moves: Sequence[str]) -> None:
        self.check_draft()
        if not starts_with(self.script[len(match.steps) :], moves):
            raise IllegalMove(_("That is allowed, but this lesson goes another way. Follow the outline."))
        super().make(match, moves)
