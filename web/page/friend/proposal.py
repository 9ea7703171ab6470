"""The friend has asked to take a match by link online."""

from markupsafe import Markup

from fudaba.core.markup import tag
from fudaba.online.link import OnlineLink
from page.friend import links
from page.friend.challenge import challenge_card, form_for
from page.friend.friend_play import friend_play
from page.friend.locales import _
from page.friend.online_status import what_relays_see
from page.play.screen import Screen, Shell
from page.ui.actions import tap
from page.ui.widgets import button, page


class Proposal(Screen):
    def __init__(self, shell: Shell, name: str, link: OnlineLink) -> None:
        super().__init__(shell)
        self.friendly, self.link = friend_play(shell).matches[name], link
        self.game = self.friendly.kept.game

    def render(self) -> Markup:
        friendly, side = self.friendly, self.friendly.side
        return page(
            _("Play online"),
            challenge_card(form_for(self.shell, self.game), side.terms, side.seat, friendly.friend),
            tag("p", _("{who} would like to continue online, with no more links to send.", who=friendly.who)),
            what_relays_see(),
            tag(
                ".actions.sticky",
                button(".button", tap(self.on_answer, False), _("Stick with links"), id="by-link"),
                button(".button.primary", tap(self.on_answer, True), _("Accept"), id="start"),
            ),
            back="friends",
        )

    def on_answer(self, agreed: bool) -> None:
        if friendly := friend_play(self.shell).matches.find(self.friendly.name):
            links.answer(friendly, self.link, agreed=agreed)
        self.shell.go(f"friends/{self.friendly.name}", replace=True)
