"""What the rivals say, and the story around a run. The same run and events always give the same words."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from fudaba.core.events import Event
from fudaba.core.game import Setup
from fudaba.journey.data import Rival, Text
from fudaba.journey.progress import LOST
from fudaba.journey.rules import STORY, Journey
from fudaba.journey.run import Run

SENIOR = "senior "
"""Begins a moment whose lines replace the usual ones above the first rank, when the player is no longer a stranger."""
MOST_REMARKS = 4
_EVENTS_BETWEEN_REMARKS = 10


class Remark(NamedTuple):
    at: int
    """The index of the event that it follows."""
    line: Text

    @property
    def text(self) -> str:
        return str(self.line)


@dataclass(frozen=True, slots=True)
class Voice:
    """A rival in one match, in a run or outside any."""

    journey: Journey
    rival: Rival
    turn: int = 0
    """Decides between the wordings of a moment."""
    heard: Collection[str] = ()
    """The English of the lines of its last match. It would rather say nothing than one of those."""
    senior: bool = False

    @classmethod
    def in_run(cls, run: Run, rival: Rival, heard: Collection[str] = ()) -> Self:
        """Each match with the rival moves on to its next wording."""
        turn = run.dice("line", rival.id).seed() + len(run.fights_with(rival))
        return cls(run.journey, rival, turn, heard, _is_senior(run))

    def line(self, *moments: str) -> Text | None:
        """For the first of the moments that it has new words for."""
        for moment in moments:
            wordings = _scripted(self.journey, self.rival.id, moment, senior=self.senior)
            if lines := [line for line in wordings if line.en not in self.heard]:
                return lines[self.turn % len(lines)]
        return None

    def remarks(self, setup: Setup, seat: int, events: Sequence[Event]) -> list[Remark]:
        """All that it has said so far, given the player's seat and events."""
        said: dict[str, Remark] = {}
        earliest = 0
        for at, moment in self.journey.moments(setup, seat, events):
            if at >= earliest and moment not in said and (line := self.line(moment)):
                said[moment] = Remark(at, line)
                earliest = at + _EVENTS_BETWEEN_REMARKS
        return list(said.values())[:MOST_REMARKS]

    def parting(self, result: str, margin: str) -> Text | None:
        """The result is the player's."""
        return self.line(f"{result} {margin}", result)


def prologue(run: Run) -> list[str]:
    return _story(run, f"prologue {run.rank.number}", "prologue")


def ending(run: Run) -> list[str]:
    """The paragraphs that close a run. There are none until it is over."""
    if run.phase == "cleared":
        return [*_story(run, f"ending {run.beaten[-1].id}"), *_story(run, f"ending {run.rank.number}", "ending")]
    return _story(run, f"failed {run.stage + 1}", "failed") if run.over else []


def greeting(run: Run, rival: Rival, *, known: bool = False) -> str:
    """Before a match. A rival is `known` if it was beaten in an earlier run."""
    results = [fight.result for fight in run.fights_with(rival)]
    moments = ["rematch"] if results[-1:] == [LOST] and results.count(LOST) == 1 else []
    if known and not results:
        moments = [f"{SENIOR}before", "again"] if _is_senior(run) else ["again"]
    return _line(run, rival, *moments, "before")


def remarks(run: Run, events: Sequence[Event]) -> list[Remark]:
    """All that the rival has said in the match under way, given the player's events so far."""
    encounter = run.encounter()
    return Voice.in_run(run, encounter.rival).remarks(encounter.setup, encounter.seat, events)


def parting(run: Run) -> str:
    """After the last match that was finished. It is never what the rival said after the one before."""
    said = None
    for place, fight in enumerate(run.fights):
        voice = Voice.in_run(replace(run, fights=run.fights[:place]), fight.rival, [said.en] if said else [])
        said = voice.parting(fight.result, fight.margin)
    return str(said or "")


def offering(run: Run) -> str:
    """What goes with the offers, if the journey has anything."""
    if run.visit:
        return " ".join(at_wayside(run))
    return _line(run, run.rival, "offer") if run.rival and run.offers else ""


def at_wayside(run: Run) -> list[str]:
    """The paragraphs for arriving, or for what came of the choice."""
    if run.wayside is None:
        return []
    outcome = "" if run.visit is None else run.visit.prize if run.visit.lucky else LOST
    return _story(run, f"{run.wayside.id} {outcome}".strip())


def _story(run: Run, *moments: str) -> list[str]:
    told = (_scripted(run.journey, STORY, moment, senior=_is_senior(run)) for moment in moments)
    return [*map(str, next(filter(None, told), ()))]


def _is_senior(run: Run) -> bool:
    return run.rank.number > 1


def _scripted(journey: Journey, speaker: str, moment: str, *, senior: bool) -> Sequence[Text]:
    usual = journey.script.get((speaker, moment), ())
    return journey.script.get((speaker, SENIOR + moment), usual) if senior else usual


def _line(run: Run, rival: Rival, *moments: str) -> str:
    return str(Voice.in_run(run, rival).line(*moments) or "")
