"""The journey's addresses. A run's own address shows whatever the run has come to."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from fudaba import BadRecord
from fudaba.journey.links import code_of, run_of_code, run_of_the_day
from fudaba.journey.run import Run
from page.browser import files
from page.journey.collection import CollectionScreen
from page.journey.keeping import KeptRun
from page.journey.locales import _
from page.journey.look import Look
from page.journey.meeting import Meeting, OwnDeck
from page.journey.offering import Offering
from page.journey.route_map import RouteMap
from page.journey.runs import Runs
from page.journey.screen import JourneyScreen
from page.journey.starting import Starting
from page.journey.story import AT_ONCE, Ending, Prologue
from page.journey.wayside import AtWayside
from page.play.journeys import collected, run_under_way, runs_of
from page.play.screen import Opener, Redirect, Screen, Shell
from page.storage.journeys import RUNS
from page.storage.kind import today
from page.storage.merging import is_name
from page.ui.widgets import broken_link, button, link

MatchOpener = Callable[[Shell, Look, KeptRun], Screen]


def opener_for(shell: Shell, look: Look, path: list[str], open_match: MatchOpener) -> Opener | None:
    match path:
        case ["journey"]:
            return partial(_go_on, shell, look.game)
        case ["journey", "today"]:
            return partial(_run_of_the_day, look.game)
        case ["journeys"]:
            return partial(Runs, shell, look)
        case ["collection"]:
            return partial(CollectionScreen, shell, look)
        case ["journey", name, *part] if is_name(name) and len(part) < 2:
            return partial(_open_run, shell, look, open_match, name, "".join(part))
    return None


def _go_on(shell: Shell, game: str) -> Screen:
    """The first screen's button: the run under way, a newcomer's first run, or else the choice of one."""
    if name := run_under_way(shell.store, game):
        raise Redirect(f"{game}/journey/{name}")
    if runs_of(shell.store, game) or collected(shell.store, game).met:
        raise Redirect(f"{game}/journeys")
    raise Redirect(f"{game}/journey/{code_of(Run.begin(game))}")


def _run_of_the_day(game: str) -> Screen:
    raise Redirect(f"{game}/journey/{code_of(run_of_the_day(game, today()))}")


def _read(shell: Shell, name: str) -> KeptRun | Run:
    """A run that this browser has not begun is named by its code. Raises `BadRecord`."""
    return run_of_code(name) if shell.store.text(RUNS, name) is None else KeptRun(shell.store, name)


def _open_run(shell: Shell, look: Look, open_match: MatchOpener, name: str, part: str) -> Screen:
    try:
        kept = _read(shell, name)
    except BadRecord:
        return Unreadable(shell, look, name)
    run, usual_name = (kept, code_of(kept)) if isinstance(kept, Run) else (kept.run, name)
    if (run.game, usual_name) != (look.game, name):
        raise Redirect(f"{run.game}/journey/{usual_name}")
    if part == AT_ONCE:
        raise Redirect(KeptRun.begin(shell.store, run).address)
    if isinstance(kept, Run):
        return Prologue(shell, look, run)
    if part and not kept.stored.match and run.phase == "map" and not (run.starts or run.wayside):
        if part == "deck":
            return OwnDeck(shell, look, kept)
        if rival := next((stop.rival for stage in run.route for stop in stage if stop.rival.id == part), None):
            return Meeting(shell, look, kept, rival)
    if part:
        raise Redirect(kept.address)
    if kept.stored.match:
        return open_match(shell, look, kept)
    if run.phase == "offer":
        return look.offering(shell, kept) or Offering(shell, look, kept)
    return (Ending if run.over else Starting if run.starts else AtWayside if run.wayside else RouteMap)(
        shell, look, kept
    )


class Unreadable(JourneyScreen):
    def __init__(self, shell: Shell, look: Look, name: str) -> None:
        super().__init__(shell, look)
        self.name, self.text = name, shell.store.text(RUNS, name)

    def render(self) -> Markup:
        cause = ""
        try:
            _read(self.shell, self.name)
        except BadRecord as error:  # Again for each draw, to have it in the current language.
            cause = str(error)
        return self.frame(
            ".paper",
            _("This run cannot be opened"),
            broken_link(cause),
            self.text and button(".button", self.on_download, _("Download it")),
            link(".button.primary", f"{self.game}/journeys", _("Ranks and other runs")),
        )

    def on_download(self) -> None:
        files.download(f"fudaba-{self.game}-run.json", self.text or "")
