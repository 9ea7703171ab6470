import pkgutil

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import tag
from fudaba.games import game_named
from page.locales import _
from page.play.screen import Screen, Shell
from page.ui.widgets import link, page


def rules_text(game: str) -> Markup:
    """The build makes these from docs/rules."""
    html = pkgutil.get_data("page", f"rules/{game}.{language()}.html") or b""
    return tag("article.rules", Markup(html.decode()))


class Rules(Screen):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self.game = game

    def render(self) -> Markup:
        return page(
            _("{game}: rules", game=game_named(self.game).title()),
            rules_text(self.game),
            tag(".actions", link(".button.primary", f"{self.game}/play", _("Play"))),
        )
