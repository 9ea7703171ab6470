"""What a simulation found: how many runs were cleared, how hard each stage and rival was, and each offer's worth."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple, Self

from fudaba.arena.scores import Score
from fudaba.journey.data import Start
from fudaba.journey.progress import DREW, LOST, WON, Fight
from fudaba.journey.run import Run
from fudaba.journey.simulation import Played, Simulation

_POINTS = {WON: 1.0, DREW: 0.5, LOST: 0.0}


@dataclass(frozen=True, slots=True)
class Results:
    """Some matches, as the player fared in them."""

    wins: int
    draws: int
    losses: int
    score: Score | None

    @classmethod
    def of(cls, runs: Sequence[Run], counts: Callable[[Fight], bool]) -> Self:
        fights = [(number, fight.result) for number, run in enumerate(runs) for fight in run.fights if counts(fight)]
        results = [result for _number, result in fights]
        score = Score.of((number, _POINTS[result]) for number, result in fights)
        return cls(results.count(WON), results.count(DREW), results.count(LOST), score)


class _Showing(NamedTuple):
    """One time that an offer was made."""

    run: int
    gain: float
    best: bool
    taken: bool
    later: list[float]
    """The points of the run's later matches."""


@dataclass(frozen=True, slots=True)
class OfferResults:
    name: str
    offered: int
    taken: int
    best: float
    """The share of its showings at which the valuation put it first."""
    worth: float
    """The valuation's mean gain, in log-odds of winning a match."""
    score_after: Score | None
    """The player's score in the matches after it was taken."""

    @classmethod
    def of(cls, name: str, showings: Sequence[_Showing]) -> Self:
        taken = [each for each in showings if each.taken]
        return cls(
            name=name,
            offered=len(showings),
            taken=len(taken),
            best=fmean(each.best for each in showings),
            worth=fmean(each.gain for each in showings),
            score_after=Score.of((each.run, points) for each in taken for points in each.later),
        )


@dataclass(frozen=True, slots=True)
class Summary:
    runs: int
    cleared: float
    cleared_interval: tuple[float, float]
    first_rival: float
    """The share of runs in which the first match that was not drawn was won."""
    matches_per_run: float
    moves_per_run: float
    stages: list[Results]
    rivals: dict[str, Results]
    offers: dict[str, OfferResults]
    starts: dict[str, Score | None]
    """The share cleared of the runs that began with each."""

    @classmethod
    def of(cls, simulation: Simulation, played: Sequence[Played]) -> Self:
        """There must be at least one run."""
        runs = [simulation.replay(each) for each in played]
        cleared = Score.of((number, run.phase == "cleared") for number, run in enumerate(runs))
        assert cleared is not None
        showings: dict[tuple[str, str], list[_Showing]] = defaultdict(list)
        for row, showing in _showings(runs, played):
            showings[row].append(showing)

        def at_stage(stage: int) -> Results:
            return Results.of(runs, lambda fight: fight.stage == stage)

        def against(rival: str) -> Results:
            return Results.of(runs, lambda fight: fight.rival.id == rival)

        def cleared_from(start: Start) -> Score | None:
            return Score.of((number, run.phase == "cleared") for number, run in enumerate(runs) if run.start == start)

        return cls(
            runs=len(runs),
            cleared=cleared.mean,
            cleared_interval=(cleared.low, cleared.high),
            first_rival=fmean(next(each for each in run.fights if each.result != DREW).result == WON for run in runs),
            matches_per_run=fmean(len(run.fights) for run in runs),
            moves_per_run=fmean(each.moves for each in played),
            stages=[at_stage(stage) for stage in range(len(runs[0].route))],
            rivals={rival: against(rival) for rival in runs[0].journey.rivals},
            offers={row: OfferResults.of(name, showings[row, name]) for row, name in sorted(showings)},
            starts={start.id: cleared_from(start) for start in runs[0].journey.starts.values()},
        )


def _showings(runs: Sequence[Run], played: Sequence[Played]) -> Iterator[tuple[tuple[str, str], _Showing]]:
    for number, (run, each) in enumerate(zip(runs, played, strict=True)):
        for pick, gains in zip(run.picks, each.gains, strict=True):
            later = [_POINTS[fight.result] for fight in run.fights if fight.stage >= pick.stage]
            best = max(gains, key=gains.__getitem__)
            for offer in pick.offers:
                showing = _Showing(number, gains[offer.id], offer.id == best, offer == pick.taken, later)
                yield (offer.id, run.journey.offer_name(offer)), showing
