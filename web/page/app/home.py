from markupsafe import Markup

from fudaba.games import GAMES
from page.browser import dom
from page.history.backup_offer import BackupOffer
from page.play.journeys import has_played, run_under_way
from page.play.screen import Screen, Shell
from page.storage.friends import FRIENDS
from page.storage.slots import Slot


def resume_online_play(shell: Shell) -> None:
    """Needs the whole library. Nothing is loaded for a player who has no such match."""
    if any(kept.online for kept in shell.store.items(FRIENDS).values()):
        from page.friend.friend_play import friend_play

        friend_play(shell).refresh()


class Home(Screen):
    """The first screen is index.html itself, which shows whenever no other screen does."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.trying.clear()
        self._offer, self._offer_region, self._friends = (
            BackupOffer(shell),
            dom.Region("backup-offer"),
            dom.Region("friends"),
        )
        self._offer_region.clear()

    def render(self) -> Markup:
        return Markup()

    def shown(self) -> None:
        store = self.shell.store
        for game in GAMES:
            slot = Slot(store, game)
            dom.set_flag(f"#{game}", "data-in-progress", slot.in_progress)
            dom.set_flag(f"#{game}", "data-on-journey", bool(run_under_way(store, game)))
            dom.set_flag(f"#{game}", "data-known", has_played(store, game))
        self.shell.spawn(self._fill_in(), for_screen=True)

    async def _fill_in(self) -> None:
        """In a task, so that start-up does not wait for it."""
        self._offer_region.show(await self._offer.render())
        if (self.shell.store.texts(FRIENDS) or dom.has("#friends *")) and await dom.complete_library():
            from page.friend.listing import on_home

            self._friends.show(on_home(self.shell.store))
            resume_online_play(self.shell)
