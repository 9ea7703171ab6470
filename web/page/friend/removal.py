"""Removing a match, and what is shown for one that cannot be opened."""

from markupsafe import Markup

from fudaba.core.errors import BadInput
from fudaba.core.markup import tag
from page.browser import files
from page.friend import rematches
from page.friend.friend_play import friend_play
from page.friend.locales import _
from page.friend.matches import FriendMatch
from page.play.screen import Screen, Shell
from page.storage.friends import FRIENDS
from page.ui.widgets import button, icon, page, question


def cost_of_removing(friendly: FriendMatch | None) -> str:
    if friendly and (friendly.side.cheat or (friendly.channel and friendly.channel.taken)):
        return ""
    if friendly is None or friendly.side.match.result is None:
        return _("It cannot be played on, and your friend is not told.")
    if not friendly.delivered:
        return _("The end of the match has not been sent yet, so {who} would be left waiting.", who=friendly.who)
    if not friendly.side.verified:
        return _("It has not been checked yet, so it will not go into your history.")
    return _("It stays in your history, but no longer counts in your score against {who}.", who=friendly.who)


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
