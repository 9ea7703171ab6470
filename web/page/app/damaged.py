"""What an address that names no screen leads to."""

from functools import partial

from markupsafe import Markup

from fudaba.core.markup import tag
from page.app.links import mended
from page.app.routes import opener_for
from page.friend.link_controls import PasteBox
from page.locales import _
from page.play.screen import Redirect, Screen, Shell
from page.ui.widgets import broken_link, link, page


def open_damaged(shell: Shell, address: str) -> Screen:
    if (meant := mended(address, partial(opener_for, shell))) not in (None, address):
        raise Redirect(meant)
    return Damaged(shell)


class Damaged(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.box = PasteBox(shell)

    def render(self) -> Markup:
        return page(
            _("A damaged link"),
            broken_link(
                _("This address is cut short or damaged."),
                tag("p", _("Copy the whole link from the message, and paste it below.")),
            ),
            self.box.render(_("Paste a link")),
            link(".button.primary", "", _("Choose a game")),
        )
