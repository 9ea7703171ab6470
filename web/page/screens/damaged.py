"""What an address that names no screen leads to."""

from urllib.parse import unquote

from markupsafe import Markup

from page.app import App
from page.friend.passing import PasteBox
from page.links import mended
from page.locales import _
from page.markup import tag
from page.routes import is_known
from page.screen import Redirect, Screen
from page.widgets import link, page


def open_damaged(app: App, address: str) -> Screen:
    meant = mended(address)
    only_punctuation = not any(map(str.isalnum, unquote(address).partition("?")[0]))
    if meant != address and is_known(meant) and (meant or only_punctuation):
        raise Redirect(meant)
    return Damaged(app)


class Damaged(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.box = PasteBox(app)

    def handlers(self) -> tuple[object, ...]:
        return (self.box,)

    def render(self) -> Markup:
        return page(
            _("A damaged link"),
            tag(
                ".notice-card",
                tag("h2", _("This address is cut short or damaged.")),
                tag("p", _("Copy the whole link from the message, and paste it below.")),
                role="alert",
            ),
            self.box.render(_("Paste a link")),
            link(".button.primary", "", _("Choose a game")),
        )
