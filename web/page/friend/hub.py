"""Every match with a friend, the paste box, and the way to a new invitation."""

from markupsafe import Markup

from fudaba.games import GAMES, game_named
from page.app import App
from page.friend import listing
from page.friend.live import ServerForm
from page.friend.locales import _
from page.friend.passing import PasteBox
from page.markup import tag
from page.screen import Screen
from page.widgets import icon, link, page


class Hub(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.box, self.server = PasteBox(app), ServerForm(app)

    def handlers(self) -> tuple[object, ...]:
        return (self.box, self.server)

    def render(self) -> Markup:
        found = listing.rows(self.app.store)
        invitations = (
            link(".button.primary", f"{game}/invite", icon("plus"), game_named(game).title()) for game in GAMES
        )
        return page(
            _("Friends"),
            tag("h2", _("Invite a friend")),
            tag(".actions", invitations),
            self.box.render(_("Got a link? Paste it here")),
            [tag("h2", _("Matches with friends")), listing.listed(found)] if found else None,
            tag(
                "p.note",
                _("There is no server. Neither device holds the other's cards, and each checks the match at the end."),
            ),
            self.server.render(),
        )

    def storage_changed(self) -> None:
        self.app.draw()
