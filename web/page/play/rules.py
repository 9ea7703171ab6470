import pkgutil

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import tag
from fudaba.games import game_named
from page.locales import _
from page.play.screen import Screen, Shell
from page.ui.widgets import link, page


def rules_text(shell: Shell, game: str) -> Markup:
    """The build makes these from docs/rules. The picture of a card opens the first section."""
    html = pkgutil.get_data("page", f"rules/{game}.{language()}.html") or b""
    opening, heading_end, rest = Markup(html.decode()).partition(Markup("</h2>"))
    return tag("article.rules", opening, heading_end, shell.table(game).labelled_card(), rest)


class Rules(Screen):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self.game = game

    def render(self) -> Markup:
        return page(
            _("{game}: rules", game=game_named(self.game).title()),
            rules_text(self.shell, self.game),
            tag(".actions", link(".button.primary", f"{self.game}/play", _("Play"))),
        )
