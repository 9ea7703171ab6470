"""Making an invitation."""

from markupsafe import Markup

from fudaba.friend import Side
from fudaba.games import game_named
from page.app import App
from page.friend.challenge import Preparing
from page.friend.desk import desk_of
from page.friend.locales import _
from page.markup import tag
from page.storage.saves import FRIEND
from page.widgets import button, choice, icon, page


class Inviting(Preparing):
    seat = 1
    """The Master chooses a stance first, so this seat saves a link."""

    def __init__(self, app: App, game: str) -> None:
        # They are remembered apart from the choices that Play uses.
        self._remembered_as = f"{game}:{FRIEND}"
        super().__init__(app, game, app.choices(game, self._remembered_as))

    def render(self) -> Markup:
        game = game_named(self.game)
        novice, master = game.seat_names()
        seats = {"1": (master, _("Your friend moves first")), "0": (novice, _("You move first"))}
        return page(
            _("Invite a friend"),
            tag("h2", game.title()),
            tag(
                "p",
                _(
                    "By link, every turn is one message: dozens in a match, at your own pace. "
                    "On the same Wi-Fi, live is quicker."
                ),
            ),
            self.name_field(),
            self.form.seats_differ and choice(_("Your seat"), "seat", seats, str(self.seat)),
            self.form.render(),
            self.where_it_lives(),
            tag(
                ".actions.sticky",
                button(".button", "invite", icon("radio"), _("Play live"), arg="live", id="invite-live"),
                button(".button.primary", "invite", icon("link"), _("Play by link"), id="start"),
            ),
            back="friends",
        )

    def on_seat(self, seat: str) -> None:
        self.seat = int(seat)

    def on_invite(self, live: str) -> None:
        desk, (deck, setup) = desk_of(self.app), self.deck_and_setup()
        side = Side.invite(self.game, seat=self.seat, name=self.name, deck=deck, **setup)
        desk.begin(side)
        self.choices.remember(self.app.store, self._remembered_as)
        if live:
            desk.dial(side.id)
        self.app.go(f"friends/{side.id}", replace=True)
