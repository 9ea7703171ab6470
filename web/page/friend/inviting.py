"""Making an invitation."""

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.friend import Side
from fudaba.online.channel import Channel
from page.friend.challenge import Preparing
from page.friend.friend_play import friend_play
from page.friend.locales import _
from page.friend.online_status import what_relays_see
from page.play.key_art import game_plate
from page.play.screen import Shell
from page.storage.saves import FRIEND
from page.ui.actions import tap
from page.ui.widgets import button, icon, page


class Inviting(Preparing):
    seat = 1
    """Where the second seat has the first decision, this saves a link."""

    def __init__(self, shell: Shell, game: str) -> None:
        # They are remembered apart from the choices that Play uses.
        self._remembered_as = f"{game}:{FRIEND}"
        super().__init__(shell, game, shell.trying.choices(game, self._remembered_as))

    def render(self) -> Markup:
        online = bool(friend_play(self.shell).relays)
        how = (
            _("Online, you send one link, then play live or at your own pace. By link, you send one every turn.")
            if online
            else _("By link, you send a message every turn: dozens in a match, at your own pace.")
        )
        return page(
            _("Invite a friend"),
            game_plate(self.game, tag("p", how)),
            online and what_relays_see(),
            self.name_field(),
            self.form.seat_field(self.game, self.seat, self.on_seat),
            self.form.render(),
            self.where_it_lives(),
            tag(".actions.sticky", self._ways(online)),
            back="friends",
        )

    def _ways(self, online: bool) -> Child:
        by_link = tap(self.on_invite, False), icon("link"), _("Play by link")
        if not online:
            return button(".button.primary", *by_link, id="start")
        return [
            button(".button", *by_link, id="by-link"),
            button(".button.primary", tap(self.on_invite, True), icon("globe"), _("Play online"), id="start"),
        ]

    def on_seat(self, seat: str) -> None:
        self.seat = int(seat)

    def on_invite(self, online: bool) -> None:
        friends, (deck, setup) = friend_play(self.shell), self.deck_and_setup()
        side = Side.invite(self.game, seat=self.seat, name=self.name, deck=deck, **setup)
        friends.begin(side, Channel.fresh(side.id).turned(on=True) if online else None)
        self.choices.remember(self.shell.store, self._remembered_as)
        self.shell.go(f"friends/{side.id}", replace=True)
