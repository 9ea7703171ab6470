"""A balance run: which stage comes next, and what has been played. The command and the page both follow it."""

from collections.abc import Iterable
from math import ceil

from fudaba.arena import worth
from fudaba.arena.contest import Contest, MatchReport
from fudaba.arena.stages import MATCHES_IN_A_DEAL, Deal, Purpose, Stage

_LONGEST_CHECK = 900
"""In deals. A longer run does better to spend the rest on every card."""


class Experiment:
    """`matches` is rounded up to whole deals. With `worths` false, all of them are the contest's own."""

    def __init__(self, contest: Contest, matches: int, *, worths: bool = True) -> None:
        facts, deals = contest.balance_facts, ceil(matches / MATCHES_IN_A_DEAL)
        self.contest, self.matches = contest, deals * MATCHES_IN_A_DEAL
        self.measures_worth = worths and facts.can_exchange(contest.setup)
        ordinary = ceil(deals * facts.ordinary_share) if self.measures_worth else deals
        check = min(_LONGEST_CHECK, int((deals - ordinary) * facts.check_share))
        self._numbers = {
            Purpose.ORDINARY: range(ordinary),
            Purpose.SURVEY: range(ordinary, deals - check),
            Purpose.CHECK: range(deals - check, deals),
        }
        self._deals: dict[Purpose, list[Deal]] = {purpose: [] for purpose in Purpose}

    @property
    def played(self) -> int:
        return MATCHES_IN_A_DEAL * sum(map(len, self._deals.values()))

    @property
    def finished(self) -> bool:
        return self.played == self.matches

    @property
    def purpose(self) -> Purpose:
        """That of the stage in hand."""
        return next((purpose for purpose in Purpose if self._left(purpose)), Purpose.CHECK)

    def next_stage(self) -> Stage | None:
        """What is left of the stage in hand, or None at the end of the run."""
        purpose = self.purpose
        return None if self.finished else Stage(self.contest, purpose, self._left(purpose), self._on_test(purpose))

    def add(self, stage: Stage, deals: Iterable[Deal]) -> None:
        self._deals[stage.purpose] += deals

    def outcomes(self) -> list[MatchReport]:
        return [outcome for deals in self._deals.values() for deal in deals for outcome in deal.outcomes]

    def typical_outcomes(self) -> list[MatchReport]:
        """Those that show the set as it is played. The check's do not, since it dwells on a few cards."""
        deals = self._deals[Purpose.ORDINARY] or self._deals[Purpose.SURVEY]
        return [outcome for deal in deals for outcome in deal.outcomes]

    def evidence(self) -> worth.Evidence:
        survey, check = self._deals[Purpose.SURVEY], self._deals[Purpose.CHECK]
        fair = self.contest.balance_facts.fair
        return worth.Evidence(self._on_test(Purpose.SURVEY), survey, check, fair=fair, finished=self.finished)

    def _left(self, purpose: Purpose) -> range:
        return self._numbers[purpose][len(self._deals[purpose]) :]

    def _on_test(self, purpose: Purpose) -> tuple[str, ...]:
        if purpose is Purpose.SURVEY:
            return tuple(entry.id for entry in self.contest.entries())
        return tuple(worth.suspects(self._deals[Purpose.SURVEY])) if purpose is Purpose.CHECK else ()
