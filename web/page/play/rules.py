import pkgutil
from collections.abc import Sequence

from markupsafe import Markup

from fudaba.core.language import language
from fudaba.core.markup import Child, tag
from fudaba.games import game_named
from page.locales import _
from page.play.screen import Screen, Shell
from page.ui.widgets import icon, link, page


def rules_text(game: str) -> Markup:
    """The build makes these from docs/rules."""
    html = pkgutil.get_data("page", f"rules/{game}.{language()}.html") or b""
    return tag("article.rules", Markup(html.decode()))


def changed_rulings(lines: Sequence[str], *more: Child) -> Child:
    return bool(lines) and tag(
        "section.changed-rulings",
        tag("strong", icon("scale"), _("Changed house rulings")),
        tag("ul", (tag("li", line) for line in lines)),
        more,
    )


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
