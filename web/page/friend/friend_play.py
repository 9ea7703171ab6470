"""The matches with friends, and the online play that outlasts the screens."""

from functools import cache

from fudaba.friend import Side
from fudaba.online.line import Line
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

    def begin(self, side: Side, line: Line | None = None) -> None:
        self.matches.add(side, line)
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
        elif not self._loading and (self.online.collecting or self.online.wanted()):
            self._loading = True
            library = await nostr.load(self.shell.guarded) if self.relays else None
            self._loading, self.library_missing = False, library is None
            if library:
                self.online.start(self.relays, library, library)
            else:
                self.online.go_without()
        self._call_the_player()

    def _wake(self, afresh: bool) -> None:
        self.online.wake(afresh=afresh)
        self.refresh()

    def _changed(self) -> None:
        self._call_the_player()  # First, because a screen that shows a result marks it as seen.
        self.shell.storage_changed()

    def _calls(self) -> dict[str, Standing]:
        """The online matches that wait for the player."""
        entries = self.shell.store.items(FRIENDS).items()
        return {name: kept.standing for name, kept in entries if kept.line and kept.standing in _CALLING and kept.runs}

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
