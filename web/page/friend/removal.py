"""Removing a match, and what is shown for one that cannot be opened."""

from markupsafe import Markup

from fudaba.core.errors import BadInput
from page.app import App
from page.browser import files
from page.friend.desk import desk_of
from page.friend.locales import _
from page.markup import tag
from page.screen import Screen
from page.storage.friends import FRIENDS
from page.widgets import button, icon, page, question


class Removal:
    def __init__(self, app: App, match: str) -> None:
        self._app, self._match = app, match

    def button(self, classes: str) -> Markup:
        return button(classes, "ask_remove", icon("trash-2"), _("Remove"))

    def on_ask_remove(self, argument: str) -> None:
        title = _("Remove this match from this browser? It cannot be played on, and your friend is not told.")
        self._app.open_sheet(lambda: question(title, no=_("Keep it"), yes=_("Remove"), act="remove"))

    def on_remove(self, argument: str) -> None:
        desk = desk_of(self._app)
        desk.hang_up(self._match)
        desk.mailbox.remove(self._match)
        self._app.go("friends", replace=True)


class Unreadable(Screen):
    def __init__(self, app: App, match: str) -> None:
        super().__init__(app)
        self.match, self.removal = match, Removal(app, match)

    def handlers(self) -> tuple[object, ...]:
        return (self, self.removal)

    def render(self) -> Markup:
        cause = ""
        try:
            desk_of(self.app).mailbox[self.match]
        except BadInput as error:  # Again for each draw, to have it in the current language.
            cause = str(error)
        return page(
            _("Match with a friend"),
            tag("h2", _("A match that cannot be opened")),
            tag("p.problem", cause, role="alert"),
            tag(".actions", button(".button", "download", _("Download it")), self.removal.button(".button")),
            back="friends",
        )

    def on_download(self, argument: str) -> None:
        files.download(f"fudaba-friend-{self.match}.json", self.app.store.text(FRIENDS, self.match) or "")
