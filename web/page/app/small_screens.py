"""The screens that belong to no feature."""

import json
import pkgutil

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from page.browser import dom
from page.locales import _
from page.offline.notes import offline_note
from page.play.key_art import game_plate
from page.play.screen import Screen
from page.ui.credit import portrait_credit
from page.ui.widgets import icon, link, page

_SOURCES = {
    "zenshinken": "https://spurious-hose-f19.notion.site/1e1a52b76d05809387d5eb6ebbfcacd6",
    "twinkle-master": "http://kuh.sakura.ne.jp/cardgame/rule1first/index.html",
    "portraits": "https://game-icons.net",
    "constellations": "https://github.com/ofrohn/d3-celestial",
}


def _outside(source: str, text: str) -> Markup:
    return tag("a.text", text, icon("external-link"), href=_SOURCES[source], target="_blank", rel="noopener")


def _credit(what: str, words: str, *more: Child) -> Markup:
    return tag("li", tag("h3", what), tag("p", words), more)


class About(Screen):
    def render(self) -> Markup:
        games = [
            game_plate(
                "zenshinken",
                tag("p", _("The game is its author’s. Ours are the 16 techniques and the rulings marked ZH.")),
                _outside("zenshinken", _("The author’s rule page")),
            ),
            game_plate(
                "twinkle-master",
                tag("p", _("The game is its author’s. Ours are the cards and the rulings marked TH.")),
                _outside("twinkle-master", _("The author’s rulebook")),
            ),
        ]
        credits = [
            _credit(_("Portraits"), portrait_credit(), _outside("portraits", "game-icons.net")),
            _credit(
                _("Star charts"),
                _("Constellations from d3-celestial (BSD), by Olaf Frohn"),
                _outside("constellations", "d3-celestial"),
            ),
            _credit(
                _("Software and lettering"),
                _("Made with Pyodide, nostr-tools, the Yuji Syuku typeface and Lucide icons."),
                link(".text", "licences", _("Licences"), icon("chevron-right")),
            ),
        ]
        unofficial = _("Fudaba is unofficial. The games are their authors’; the cards, journeys and rulings are ours.")
        return page(
            _("About Fudaba"),
            tag("p.colophon", tag("span.seal", "札場", lang="ja", aria_hidden=True), unofficial),
            tag(".game-plates", games),
            tag("section.headed", tag("h2", _("With thanks")), tag("ul.panel-card.credits", credits)),
            dom.is_site() and self._download(),
        )

    def _download(self) -> Child:
        label = _("Download Fudaba as one file")
        download = tag("a.button.primary", icon("download"), label, href="fudaba.html", download=True)
        card = tag(".panel-card", tag(".take-away", offline_note(), download))
        return tag("section.headed", tag("h2", _("Take it with you")), card)


class Licences(Screen):
    def render(self) -> Markup:
        """The notices travel in the library, so that the one-file edition has them too."""
        notices = json.loads(pkgutil.get_data("page", "notices/all.json") or b"[]")
        return page(_("Licences"), tag("article", (_notice(**notice) for notice in notices), lang="en"), back="about")


def _notice(title: str, text: str) -> Markup:
    return tag("details.licence", tag("summary", title), tag("pre", text))


class SettingsScreen(Screen):
    def render(self) -> Markup:
        return page(_("Settings"), self.shell.settings.form({}))
