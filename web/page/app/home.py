import asyncio

from markupsafe import Markup

from fudaba.core.markup import Child, join, tag
from fudaba.games import GAMES
from page.app.games import page_of
from page.browser import dom
from page.history.backup_offer import BackupOffer
from page.locales import _
from page.play.journeys import has_begun_a_match, has_played, run_under_way
from page.play.lesson_progress import lesson_progress
from page.play.rating import finding_level, level_found, standing
from page.play.screen import Screen, Shell
from page.storage.friends import FRIENDS
from page.storage.slots import Slot
from page.storage.store import Store
from page.ui.widgets import icon


def resume_online_play(shell: Shell) -> None:
    """Needs the whole library. Nothing is loaded for a player who has no such match."""
    if any(kept.online for kept in shell.store.items(FRIENDS).values()):
        from page.friend.friend_play import friend_play

        friend_play(shell).refresh()


class Home(Screen):
    """The first screen is index.html itself, which shows whenever no other screen does.

    Python only fills in words, in room that `early.js` has kept for them.
    """

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.trying.clear()
        self._offer = BackupOffer(shell)
        self._regions: dict[str, dom.Region] = {}
        self._show("backup-offer", None)

    def render(self) -> Markup:
        return Markup()

    def shown(self) -> None:
        store = self.shell.store
        dom.signal("fudaba-home")
        for game in GAMES:
            dom.set_flag(f"#{game}", "data-in-progress", Slot(store, game).in_progress)
            dom.set_flag(f"#{game}", "data-on-journey", bool(run_under_way(store, game)))
            if progress := lesson_progress(store, game):
                learnt = progress.is_enough or has_begun_a_match(store, game)
                dom.set_flag(f"#{game}", "data-learnt", learnt)
                dom.set_flag(f"#{game}", "data-learning", not learnt)
        self.shell.spawn(self._fill_in(), for_screen=True)

    async def _fill_in(self) -> None:
        """In a task, so that start-up does not wait for it, and in steps, so that a tap does not."""
        self._show("backup-offer", await self._offer.render())
        if not (dom.has("html[data-returning]") and await dom.complete_library()):
            return
        if dom.has("html[data-has-friends]"):
            from page.friend.listing import on_home

            self._show("friends", on_home(self.shell.store))
            resume_online_play(self.shell)
        for game in GAMES:
            await asyncio.sleep(0)
            self._show(f"{game}-puzzle", _todays_puzzle(self.shell.store, game))
            await asyncio.sleep(0)
            self._show_journey(game)

    def _show_journey(self, game: str) -> None:
        from page.journey import glance

        store, honour = self.shell.store, None
        if look := page_of(game).journey_look():
            self._show(f"{game}-journey", glance.under_way(store, game))
            self._show(f"{game}-run", glance.todays_run(store, game))
            honour = has_played(store, game) and glance.honour(store, look)
        self._show(f"{game}-standing", [honour, _rating(store, game)])

    def _show(self, name: str, content: Child) -> None:
        """A game's card may leave out any of its parts."""
        if name not in self._regions and dom.has(f"#{name}"):
            self._regions[name] = dom.Region(name)
        if region := self._regions.get(name):
            region.show(join(content))


def _todays_puzzle(store: Store, game: str) -> Child:
    from page.play.puzzle_standing import puzzle_standing

    own = puzzle_standing(store, game)
    streak = _("{n}-day streak", n=own.streak)
    if own.daily_solved:
        return tag("span.done", icon("check"), tag("span.unseen", _("Solved."), " "), streak)
    return [icon("flame"), streak] if own.streak else _("Not solved yet")


def _rating(store: Store, game: str) -> Child:
    own = standing(store, game)
    if not level_found(own.matches):
        return own.matches > 0 and finding_level(own.matches)
    return tag("span.rating", tag("span", tag("small", _("Rating")), " ", tag("b", own.shown)))
