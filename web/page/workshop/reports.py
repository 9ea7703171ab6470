"""The last finished balance report of each set. It carries the cards that it is about, so it outlives their edits."""

from dataclasses import asdict, dataclass, replace

from markupsafe import Markup

from fudaba.arena import report
from fudaba.arena.balance import Balance
from fudaba.arena.contest import Contest
from fudaba.core.errors import BadInput
from page.play.card_sets import CardSets, NamedSet, fresh_id
from page.play.players import level_name
from page.storage.cards import REPORTS, StoredReport
from page.storage.kind import now
from page.storage.store import Store

LEVEL = "strong"


def contest_for(kept: NamedSet) -> Contest:
    return Contest.for_balance(kept.game, kept.for_setup, LEVEL)


@dataclass(frozen=True)
class Report:
    contest: Contest
    balance: Balance
    outdated: bool = False
    """Whether the set now plays differently. A new name or portrait does not count."""

    def body(self, shown: list[str] | None = None) -> Markup:
        return report.body(self._as_told, self.balance, shown)

    def document(self, title: str) -> str:
        return report.document(title, self._as_told, self.balance)

    @property
    def _as_told(self) -> Contest:
        return replace(self.contest, players=(level_name(LEVEL), level_name(LEVEL)))


def keep(store: Store, kept: NamedSet, balance: Balance) -> None:
    """In place of the set's earlier reports."""
    earlier = CardSets(store).reports_of(kept.id)
    store.put(REPORTS, fresh_id(), StoredReport(set=kept.id, cards=kept.for_setup, time=now(), balance=asdict(balance)))
    for name in earlier:
        store.remove(REPORTS, name)


def kept_report(store: Store, kept: NamedSet) -> Report | None:
    """A backup may bring in a second one. The longest about the present cards is best, and failing that the latest."""
    stored = sorted(CardSets(store).reports_of(kept.id).values(), key=lambda each: -each.time)
    reports = [opened for each in stored if (opened := _opened(each, kept))]
    return max(reports, key=lambda each: 0 if each.outdated else each.balance.matches, default=None)


def _opened(stored: StoredReport, kept: NamedSet) -> Report | None:
    """None if it is damaged. Drawing it once is the surest check of its figures."""
    contest = contest_for(kept)
    try:
        outdated = contest.rules_of(stored.cards) != contest.rules_of(kept.for_setup)
        if outdated:
            contest = Contest.for_balance(kept.game, stored.cards, LEVEL)
        opened = Report(contest, Balance.from_json(stored.balance), outdated)
        opened.body()
    except (BadInput, ValueError, TypeError, LookupError, AttributeError, ArithmeticError):
        return None
    return opened
