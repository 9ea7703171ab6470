"""Removing a match, and what is shown for one that cannot be opened."""

from markupsafe import Markup

from fudaba.core.errors import BadInput
from fudaba.core.markup import tag
from page.browser import files
from page.friend import rematches
from page.friend.friend_play import friend_play
from page.friend.locales import _
from page.friend.next_task import cost_of_removing
from page.play.screen import Screen, Shell
from page.storage.friends import FRIENDS
from page.ui.widgets import button, icon, page, question


class Removal:
    def __init__(self, shell: Shell, match: str) -> None:
        self._shell, self._match = shell, match

    def button(self, classes: str) -> Markup:
        return button(classes, self.on_ask_remove, icon("trash-2"), _("Remove"))

    def on_ask_remove(self) -> None:
        def asking() -> Markup:
            cost = cost_of_removing(friend_play(self._shell).matches.find(self._match))
            title = _("Remove this match from this browser?")
            return question(title, cost, no=_("Keep it"), yes=_("Remove"), act=self.on_remove)

        self._shell.open_sheet(asking)

    def on_remove(self) -> None:
        friends = friend_play(self._shell)
        rematches.withdraw(friends.matches, self._match)
        friends.matches.remove(self._match)
        friends.refresh()
        self._shell.go("friends", replace=True)


class Unreadable(Screen):
    def __init__(self, shell: Shell, match: str) -> None:
        super().__init__(shell)
        self.match, self.removal = match, Removal(shell, match)

    def render(self) -> Markup:
        cause = ""
        try:
            friend_play(self.shell).matches[self.match]
        except BadInput as error:  # Again for each draw, to have it in the current language.
            cause = str(error)
        return page(
            _("Match with a friend"),
            tag("h2", _("A match that cannot be opened")),
            tag("p.problem", cause, role="alert"),
            tag(".actions", button(".button", self.on_download, _("Download it")), self.removal.button(".button")),
            back="friends",
        )

    def on_download(self) -> None:
        files.download(f"fudaba-friend-{self.match}.json", self.shell.store.text(FRIENDS, self.match) or "")
