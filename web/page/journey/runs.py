"""Between runs: the ranks, the run of the day, and the runs that this browser has."""

from markupsafe import Markup

from fudaba import BadRecord
from fudaba.core.language import language
from fudaba.core.markup import Child, tag
from fudaba.journey.data import Rank
from fudaba.journey.links import code_of, run_of_the_day
from fudaba.journey.run import Run
from page.browser import dom
from page.journey.keeping import collection_of
from page.journey.locales import _
from page.journey.look import Look
from page.journey.parts import banner, hearts, progress, run_label
from page.journey.screen import JourneyScreen
from page.play.journeys import runs_of
from page.play.screen import Shell
from page.storage.journeys import StoredRun
from page.storage.kind import today
from page.ui.actions import tap
from page.ui.widgets import button, icon, link

PAST_RUNS_SHOWN = 5


class Runs(JourneyScreen):
    def __init__(self, shell: Shell, look: Look) -> None:
        super().__init__(shell, look)
        self.rank = collection_of(shell.store, self.game).open_rank(self.journey)
        self._read: dict[str, Run | None] = {}

    def render(self) -> Markup:
        runs = runs_of(self.shell.store, self.game)
        under_way = [self._run(name, stored) for name, stored in runs.items() if stored.under_way]
        past = [(name, stored) for name, stored in runs.items() if not stored.under_way][:PAST_RUNS_SHOWN]
        rank = self.journey.ranks[self.rank - 1]
        return self.frame(
            ".paper.tale-of",
            _("Journey"),
            banner(self.look, self.look.party(), tag(".naming", tag("h2", self.journey.title()))),
            bool(under_way) and tag("section.run-list", tag("h2", _("Under way")), under_way),
            tag(
                "section.run-list",
                tag("h2", _("A new run")),
                tag(".ranks", map(self._rank, self.journey.ranks), role="group", aria_label=_("Rank")),
                tag("p.rank-rule", tag("b", str(rank.name)), " ", str(rank.rule), role="status"),
                self._set_out(rank),
            ),
            tag("section.run-list", self._daily(runs), self._collection()),
            bool(past) and tag("section.run-list", tag("h2", _("Past runs")), (self._run(*entry) for entry in past)),
        )

    def _rank(self, rank: Rank) -> Markup:
        collection = collection_of(self.shell.store, self.game)
        cleared, locked = rank.number <= collection.cleared, rank.number > collection.open_rank(self.journey)
        state = _("Cleared") if cleared else _("Not unlocked yet") if locked else ""
        return button(
            ".rank",
            tap(self.on_rank, rank.number),
            self.look.prize(rank.number),
            tag("small", str(rank.name)),
            icon("check") if cleared else locked and icon("lock"),
            spoken=f"{rank.name} {state}",
            when={"locked": locked, "cleared": cleared},
            id=f"rank-{rank.number}",
            aria_pressed=rank.number == self.rank,
        )

    def _set_out(self, rank: Rank) -> Markup:
        is_open = rank.number <= collection_of(self.shell.store, self.game).open_rank(self.journey)
        label = _("Set out") if is_open else _("Clear {rank} first", rank=self.journey.ranks[rank.number - 2].name)
        return button(".button.primary", self.on_new_run, label, enabled=is_open, id="new-run", aria_keyshortcuts="E")

    def _daily(self, runs: dict[str, StoredRun]) -> Markup:
        """The day is read again at the tap, since the page may have been open overnight."""
        stored = runs.get(code_of(run_of_the_day(self.game, today())))
        run = stored and self._replayed(stored)
        note = _standing(run) if run else _("The same for everyone. One try only")
        words = tag("span", tag("b", _("Run of the day")), " ", tag("small", note))
        return button(".goal-card", self.on_daily, icon("calendar"), words, icon("chevron-right"), id="daily-run")

    def _collection(self) -> Markup:
        collection, journey = collection_of(self.shell.store, self.game), self.journey
        have = len(collection.met & set(journey.rivals)) + len(collection.cards & set(journey.collectable))
        note = _("{n} of {all} found", n=have, all=len(journey.rivals) + len(journey.collectable))
        words = tag("span", tag("b", _("Collection")), " ", tag("small", note))
        return link(
            ".goal-card", f"{self.game}/collection", icon("layers"), words, icon("chevron-right"), id="collection"
        )

    def _replayed(self, stored: StoredRun) -> Run | None:
        if (text := stored.text()) not in self._read:
            try:
                self._read[text] = Run.read(text)
            except BadRecord:
                self._read[text] = None
        return self._read[text]

    def _run(self, name: str, stored: StoredRun) -> Child:
        run, when = self._replayed(stored), dom.local_time(stored.time, language())
        title, note = (run_label(run), f"{_standing(run)} · {when}") if run else (_("This run cannot be opened"), when)
        words = tag("span", tag("b", title), " ", tag("small", note))
        lives = run is not None and hearts(run)
        return link(".goal-card", f"{self.game}/journey/{name}", words, lives, icon("chevron-right"))

    def on_rank(self, rank: int) -> None:
        self.rank = rank

    def on_new_run(self) -> None:
        self._open(Run.begin(self.game, rank=self.rank))

    def on_daily(self) -> None:
        self._open(run_of_the_day(self.game, today()))

    def _open(self, run: Run) -> None:
        self.shell.go(f"{self.game}/journey/{code_of(run)}")


def _standing(run: Run) -> str:
    return _("Cleared") if run.phase == "cleared" else progress(run)
