"""How fair a card set is, from the matches of a run."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from fudaba.arena.contest import MatchReport
from fudaba.arena.experiment import Experiment
from fudaba.arena.facts import EFFECT, HIT, Entry, Facts
from fudaba.arena.scores import Rate, Score
from fudaba.arena.worth import Assessment, Evidence, Worth
from fudaba.core.game import SEATS


@dataclass(frozen=True, slots=True)
class CardBalance:
    worth: Worth | None
    standing: int
    """1 or -1 if its worth has it named as stronger or weaker than the rest; otherwise 0."""
    score: Score | None
    """The score of the side that fielded the card, when the other did not."""
    par: float
    """What the set's cards score on average from the same seats. A losing side fields more, so it is not a half."""
    fielded: int
    use: Rate | None
    """Uses for each time that it is fielded; or for each copy, if every match has a fixed number of them."""
    uses: dict[str, int]
    """How often each of the card's `Entry.parts` was used."""

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        kinds = {"worth": Worth, "score": Score, "use": Rate}
        return cls(**fields | {name: fields[name] and kind(**fields[name]) for name, kind in kinds.items()})


@dataclass(frozen=True, slots=True)
class Balance:
    game: str
    matches: int
    """All that were played. The figures that are not about worth come from `lead.matches` of them."""
    planned: int
    measures_worth: bool
    noticeable: float | None
    """The least worth that such a run names nine times in ten. None if it was too short for any."""
    lead: Score
    """The score of the side that went first."""
    draws: float
    draw_share: Score
    turns: tuple[int, ...]
    """The 5th percentile, the median and the 95th."""
    mean_turns: Rate
    lengths: dict[int, int]
    """How many matches took each number of turns."""
    rounds: int
    """The median number of rounds."""
    vanished: float
    """The mean number of cards that vanish in a match."""
    cards: dict[str, CardBalance]
    edited: list[str]

    @classmethod
    def of(cls, run: Experiment) -> Self:
        """There must be at least one match."""
        contest, evidence = run.contest, run.evidence()
        played = [(outcome, outcome.facts) for outcome in run.typical_outcomes() if outcome.facts]
        turns_by_deal: Counter[int] = Counter()
        for outcome, facts in played:
            turns_by_deal[outcome.deal] += facts.turns
        turns = sorted(facts.turns for _outcome, facts in played)
        lead = Score.of((outcome.deal, outcome.points(facts.lead)) for outcome, facts in played)
        draws = Score.of((outcome.deal, outcome.result == "draw") for outcome, _facts in played)
        mean_turns = Rate.of(turns_by_deal, Counter(outcome.deal for outcome, _facts in played))
        assert lead and draws and mean_turns  # noqa: PT018 - there is a match
        return cls(
            game=contest.game,
            matches=run.played,
            planned=run.matches,
            measures_worth=run.measures_worth,
            noticeable=evidence.noticeable(),
            lead=lead,
            draws=draws.mean,
            draw_share=draws,
            turns=tuple(turns[len(turns) * percent // 100] for percent in (5, 50, 95)),
            mean_turns=mean_turns,
            lengths=dict(Counter(turns)),
            rounds=sorted(facts.rounds for _outcome, facts in played)[len(played) // 2],
            vanished=sum(facts.vanished for _outcome, facts in played) / len(played),
            cards=_CardCounts(played).cards(contest.entries(), evidence),
            edited=contest.edited(),
        )

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        """The reverse of `asdict` and JSON. It checks the names of the fields, but not their values."""
        rebuilt: dict[str, Any] = {
            "lead": Score(**fields["lead"]),
            "draw_share": Score(**fields["draw_share"]),
            "turns": tuple(fields["turns"]),
            "mean_turns": Rate(**fields["mean_turns"]),
            "lengths": {int(turns): n for turns, n in fields["lengths"].items()},
            "cards": {card: CardBalance.from_json(figures) for card, figures in fields["cards"].items()},
        }
        return cls(**fields | rebuilt)


class _Appearance(NamedTuple):
    deal: int
    seat: int
    points: float


class _CardCounts:
    """What each card did, match by match."""

    def __init__(self, played: Sequence[tuple[MatchReport, Facts]]) -> None:
        self._matches = Counter(outcome.deal for outcome, _facts in played)
        self._alone: dict[str, list[_Appearance]] = defaultdict(list)
        self._fielded: dict[str, Counter[int]] = defaultdict(Counter)
        self._used: dict[str, Counter[int]] = defaultdict(Counter)
        self._uses: Counter[tuple[str, str]] = Counter()
        for outcome, facts in played:
            self._uses.update(facts.uses)
            for (card, part), n in facts.uses.items():
                if not part.startswith((EFFECT, HIT)):
                    self._used[card][outcome.deal] += n
            for seat in SEATS:
                for card in facts.fielded[seat]:
                    self._fielded[card][outcome.deal] += 1
                    if card not in facts.fielded[1 - seat]:
                        self._alone[card].append(_Appearance(outcome.deal, seat, outcome.points(seat)))

    def cards(self, entries: Sequence[Entry], evidence: Evidence) -> dict[str, CardBalance]:
        by_seat = [[one.points for each in self._alone.values() for one in each if one.seat == seat] for seat in SEATS]
        pars = [_mean(points) for points in by_seat]
        return {entry.id: self._card(entry, pars, evidence.verdict(entry.id)) for entry in entries}

    def _card(self, entry: Entry, pars: Sequence[float], verdict: Assessment) -> CardBalance:
        appearances, occasions = self._alone[entry.id], dict(self._fielded[entry.id])
        if entry.copies:
            occasions = {deal: n * entry.copies for deal, n in self._matches.items()}
        points, par = [(one.deal, one.points) for one in appearances], _mean([pars[one.seat] for one in appearances])
        return CardBalance(
            worth=verdict.worth,
            standing=verdict.standing,
            score=Score.of(points),
            par=par,
            fielded=self._fielded[entry.id].total(),
            use=Rate.of(self._used[entry.id], occasions),
            uses={part: self._uses[entry.id, part] for part in entry.parts},
        )


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values) if values else 0.5
