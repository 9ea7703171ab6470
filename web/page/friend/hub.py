"""Every match with a friend, the paste box, and the way to a new invitation."""

from markupsafe import Markup

from fudaba.core.markup import tag
from fudaba.games import GAMES, game_named
from page.friend import listing
from page.friend.friend_play import friend_play
from page.friend.link_controls import PasteBox
from page.friend.locales import _
from page.play.key_art import key_art
from page.play.screen import Screen, Shell
from page.ui.widgets import icon, link, page


class Hub(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.box = PasteBox(shell)
        friend_play(shell).refresh()

    def render(self) -> Markup:
        found = listing.rows(self.shell.store)
        invitations = (
            link("", f"{game}/invite", key_art(game), tag("b", game_named(game).title(), icon("chevron-right")))
            for game in GAMES
        )
        return page(
            _("Friends"),
            tag("h2", _("Invite a friend")),
            tag(".game-picks", invitations),
            [tag("h2", _("Matches with friends")), listing.listed(found)] if found else None,
            self.box.render(_("Got a link? Paste it here")),
            tag(
                "p.note.small-print",
                _(
                    "No account needed. Your friend cannot see your cards, and the match is checked for fair play at "
                    "the end."
                ),
            ),
        )
