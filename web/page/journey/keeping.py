"""A run as this browser keeps it. Every step is stored before it is shown, and adds to the collection."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, Self

from fudaba import BadRecord, Match, load_match
from fudaba.formats.stored import damaged
from fudaba.journey.collection import Collection
from fudaba.journey.data import Rival, Start
from fudaba.journey.links import code_of, day_of
from fudaba.journey.run import Run, journey_of
from page.play.journeys import after_lesson, collected, runs_of
from page.play.players import rival_player, seated
from page.play.saving import save_of
from page.storage.journeys import COLLECTIONS, RUNS, StoredCollection, StoredRun
from page.storage.kind import now
from page.storage.kinds import PREFERENCES
from page.storage.saves import HISTORY, JOURNEY, Save
from page.storage.slots import Overtaken, Slot, keep_in_history
from page.storage.store import Store

HINTS_IN_A_MATCH = 3


def collection_of(store: Store, game: str) -> Collection:
    return Collection.of(vars(collected(store, game)))


def _finished(store: Store, game: str) -> int:
    """How many runs were won or lost, rather than given up. Two copies of one run count once."""
    runs = runs_of(store, game).values()
    return len({(run.edition, run.rank, run.seed) for run in runs if run.over and run.steps[-1:] != ["give up"]})


def open_starts(store: Store, run: Run) -> list[Start]:
    """The run of the day is the same for everyone, so all are open there."""
    finished = _finished(store, run.game)
    return [start for start in run.starts if start.after_runs <= finished or day_of(run)]


def fresh_run(game: str, rank: int, meeting: Rival | None = None, after: Run | None = None) -> Run:
    """With that rival somewhere on its map, and otherwise a first rival other than that of the run before.

    Each rival is on a good share of all maps.
    """
    opened = {stop.rival.id for stop in after.route[0]} - {meeting and meeting.id} if after else set()
    while True:
        run = Run.begin(game, rank=rank)
        on_map = [stop.rival.id for stage in run.route for stop in stage]
        if on_map[0] not in opened and (meeting is None or meeting.id in on_map):
            return run


class KeptRun:
    """Only a tab that has read the latest version may write the next. The methods that write raise `Overtaken`."""

    def __init__(self, store: Store, name: str) -> None:
        """Raises `BadRecord`."""
        self.store, self.name = store, name
        self.text = store.text(RUNS, name) or ""
        self.stored = StoredRun.parse(self.text)
        self.run = Run.read(self.text)
        if not self._match_fits():
            raise damaged()

    def _match_fits(self) -> bool:
        """A run holds a match from the step that meets a rival until the player leaves its result."""
        playing, save = self.run.phase == "match", HISTORY.read(self.stored.match)
        if not self.stored.match:
            return not playing
        return self.during_match().phase == "match" and (save is None or playing == (save.result is None))

    @classmethod
    def begin(cls, store: Store, run: Run) -> Self:
        """A run that has been begun before goes on from where it is."""
        if store.text(RUNS, name := code_of(run)) is None:
            store.put(RUNS, name, StoredRun(**run.fields(), time=now()))
        store.remove(PREFERENCES, after_lesson(run.game))
        return cls(store, name)

    @property
    def address(self) -> str:
        return f"{self.run.game}/journey/{self.name}"

    @property
    def overtaken(self) -> bool:
        return self.store.text(RUNS, self.name) not in (self.text, None)

    def during_match(self) -> Run:
        """The run as it was before its latest match ended."""
        return self.run if self.run.phase == "match" else Run.of(self.run.fields() | {"steps": self.stored.steps[:-1]})

    def step_to(self, run: Run) -> None:
        self._write(run, match="")

    def fight(self, rival: Rival) -> None:
        run = self.run.meet(rival)
        encounter = run.encounter()
        players = seated(encounter.seat, rival_player(run.game, rival, encounter.opponent))
        self._write(run, match=save_of(encounter.start(), players, JOURNEY, encounter.seed).text())

    def keep_match(self, save: Save) -> None:
        settled = save.result is not None and self.run.phase == "match"
        self._write(self.run.finish(load_match(save.record)) if settled else self.run, match=save.text())
        if settled:
            keep_in_history(self.store, self.stored.match)

    def give_up(self) -> None:
        """A match under way is resigned, so that the history has it."""
        if (save := HISTORY.read(self.stored.match)) and save.result is None:
            with suppress(BadRecord):
                match = load_match(save.record)
                match.resign(self.run.encounter().seat)
                self.keep_match(replace(save, record=match.record(), result=match.result, draft=[]))
        self.step_to(self.run if self.run.over else self.run.give_up())

    @property
    def hints_left(self) -> int:
        return HINTS_IN_A_MATCH - sum(each.startswith(f"{len(self.run.fights)}/") for each in self.stored.hints)

    def take_hint(self, match: Match[Any]) -> bool:
        """False if none is left. Asking again in the same position costs nothing."""
        position = f"{len(self.run.fights)}/{len(match.steps)}"
        if position not in self.stored.hints and self.hints_left > 0:
            self._write(self.run, hints=[*self.stored.hints, position])
        return position in self.stored.hints

    def _write(self, run: Run, **changes: Any) -> None:
        if self.overtaken:
            raise Overtaken
        if run is not self.run:
            changes |= {"steps": list(run.steps), "over": run.over, "found": self.stored.found + self._collect(run)}
        self.run, self.stored = run, replace(self.stored, time=now(), **changes)
        self.text = self.store.put(RUNS, self.name, self.stored)

    def _collect(self, run: Run) -> list[str]:
        """Gives what is new."""
        seen = Collection.from_run(run)
        new = seen - collection_of(self.store, run.game)
        self.store.add(COLLECTIONS, run.game, StoredCollection(**seen.fields()).text())
        finds = {"rival": sorted(new.met), "card": sorted(new.cards), "start": self._starts_opened(run)}
        return [f"{what}:{name}" for what, names in finds.items() for name in names]

    def _starts_opened(self, run: Run) -> list[str]:
        if not run.over or run.steps[-1] == "give up":
            return []
        finished = _finished(self.store, run.game) + 1
        return [start.id for start in journey_of(run.game).starts.values() if start.after_runs == finished]

    def found(self, what: str) -> list[str]:
        """The ids that this run has added to the collection, of "rival", "card" or "start"."""
        return [each.partition(":")[2] for each in self.stored.found if each.startswith(f"{what}:")]


class RunSlot(Slot):
    """Lets a match screen play a run's match as it plays any other."""

    def __init__(self, kept: KeptRun) -> None:
        self.kept, self.game = kept, kept.run.game
        self.text, self.save = kept.stored.match, HISTORY.read(kept.stored.match)

    @property
    def overtaken(self) -> bool:
        return self.kept.overtaken

    def update(self, save: Save) -> None:
        self.kept.keep_match(save)
        self.text, self.save = self.kept.stored.match, save
