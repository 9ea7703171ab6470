"""What the rivals say, and the story around a run. The same run and events always give the same words."""

from collections.abc import Sequence
from typing import NamedTuple

from fudaba.core.events import Event
from fudaba.journey.data import Rival
from fudaba.journey.progress import LOST
from fudaba.journey.rules import STORY
from fudaba.journey.run import Run

MOST_REMARKS = 4
_EVENTS_BETWEEN_REMARKS = 10


class Remark(NamedTuple):
    at: int
    """The index of the event that it follows."""
    text: str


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
        moments = ["again"]
    return _line(run, rival, *moments, "before")


def remarks(run: Run, events: Sequence[Event]) -> list[Remark]:
    """All that the rival has said in the match under way, given the player's events so far."""
    encounter = run.encounter()
    rival = encounter.rival
    said: dict[str, Remark] = {}
    earliest = 0
    for at, moment in run.journey.moments(encounter.setup, encounter.seat, events):
        if at >= earliest and moment not in said and (text := _line(run, rival, moment)):
            said[moment] = Remark(at, text)
            earliest = at + _EVENTS_BETWEEN_REMARKS
    return list(said.values())[:MOST_REMARKS]


def parting(run: Run) -> str:
    """After the last match that was finished. Its moment is named for the player's result."""
    if not run.fights:
        return ""
    _stage, rival, result, margin = last = run.fights[-1]
    # A rival who wins in the same way twice finds other words for it.
    repeated = run.fights.count(last) % 2 == 0
    return _line(run, rival, result if repeated else f"{result} {margin}", result)


def offering(run: Run) -> str:
    """What goes with the offers, if the journey has anything."""
    return _line(run, run.rival, "offer") if run.rival and run.offers else ""


def _story(run: Run, *moments: str) -> list[str]:
    script = run.journey.script
    return next(([*map(str, script[STORY, moment])] for moment in moments if (STORY, moment) in script), [])


def _line(run: Run, rival: Rival, *moments: str) -> str:
    """For the first of the moments that the rival has words for. Each match with it moves on to its next wording."""
    for moment in moments:
        if lines := run.journey.script.get((rival.id, moment)):
            turn = run.dice("line", rival.id, moment).below(len(lines)) + len(run.fights_with(rival))
            return str(lines[turn % len(lines)])
    return ""
