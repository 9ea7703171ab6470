"""The matches with friends, and the online play that outlasts the screens."""

import asyncio
from functools import cache

from fudaba.friend import Side
from fudaba.online.channel import Channel
from fudaba.online.pool import CUT_OFF_SECONDS
from page.browser import dom, nostr
from page.browser.storage import ask_to_keep, watch_other_tabs
from page.friend.listing import standing_words
from page.friend.matches import FriendMatches
from page.friend.online import Online
from page.play.screen import Shell
from page.storage.friends import FRIENDS, Standing

_CALLING = (Standing.YOURS, Standing.ENDED, Standing.OFFERED)


class FriendPlay:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.matches = FriendMatches(shell.store)
        self.online = Online(shell.store, self.matches, self._changed)
        self.relays = nostr.addresses()
        """Empty in a build without online play."""
        self.library_missing = False
        self._loading = self._refresh_due = False
        self._calling = self._calls()
        watch_other_tabs(lambda key: self.refresh() if FRIENDS.prefix.startswith(key[: len(FRIENDS.prefix)]) else None)
        nostr.watch_waking(shell.guarded(self._wake))

    def begin(self, side: Side, channel: Channel | None = None) -> None:
        self.matches.add(side, channel)
        ask_to_keep()

    def refresh(self) -> None:
        """Call after changing a match. The work is done once the tap has been answered."""
        if not self._refresh_due:
            self._refresh_due = True
            self.shell.spawn(self._refresh())

    async def _refresh(self) -> None:
        self._refresh_due = False
        if self.online.started:
            self.online.refresh()
        elif self._loading:
            if self.library_missing:
                self.online.go_without()
        elif self.online.fetching or self.online.wanted():
            self._loading = True
            await self._start()
            self._loading = False
        self._call_the_player()

    async def _start(self) -> None:
        if not self.relays:
            self.online.go_without()
            return
        loading = asyncio.ensure_future(nostr.load(self.shell.guarded))
        for name in self.online.wanted():
            await asyncio.sleep(0)  # Replaying many matches at one go would freeze the page.
            self.matches.find(name)
        await asyncio.wait([loading], timeout=CUT_OFF_SECONDS)
        if not (loading.done() and loading.result()):
            self._go_without_library()
        if library := await loading:
            self.library_missing = False
            self.online.start(self.relays, library, library)

    def _go_without_library(self) -> None:
        self.online.go_without()
        if not self.library_missing:  # A redraw may try the download again, so a second failure must not redraw.
            self.library_missing = True
            self._changed()

    def _wake(self, afresh: bool) -> None:
        self.online.wake(afresh=afresh)
        self.refresh()

    def _changed(self) -> None:
        self._call_the_player()  # First, because a screen that shows a result marks it as seen.
        self.shell.storage_changed()

    def _calls(self) -> dict[str, Standing]:
        """The online matches that wait for the player."""
        entries = self.shell.store.items(FRIENDS).items()
        return {
            name: kept.standing for name, kept in entries if kept.online and kept.standing in _CALLING and kept.runs
        }

    def _call_the_player(self) -> None:
        before, self._calling = self._calling, self._calls()
        news = [name for name, standing in self._calling.items() if before.get(name) != standing]
        if any(nostr.is_hidden() or dom.address() != f"friends/{name}" for name in news):
            self.shell.settings.sound("turn")
        first = next((standing for standing in _CALLING if standing in self._calling.values()), None)
        dom.set_title_notice((lambda: f"● {standing_words(first)}") if first else str)


@cache
def friend_play(shell: Shell) -> FriendPlay:
    return FriendPlay(shell)
