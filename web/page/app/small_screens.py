"""The screens that belong to no feature."""

import json
import pkgutil

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from page.browser import dom
from page.locales import _
from page.offline.notes import offline_note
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
    return tag("li", tag("a", text, href=_SOURCES[source], target="_blank", rel="noopener"))


class About(Screen):
    def render(self) -> Markup:
        credits = tag(
            "article.rules",
            tag(
                "p",
                _("Fudaba is unofficial. The games are their authors’; the cards, journeys and rulings are ours."),
            ),
            tag(
                "ul",
                _outside("zenshinken", _("Zenshinken: the author's rule page")),
                _outside("twinkle-master", _("Twinkle Master: the author's rulebook")),
                _outside("portraits", portrait_credit()),
                _outside("constellations", _("Constellations from d3-celestial (BSD), by Olaf Frohn")),
            ),
            tag(
                "p",
                _("Made with Pyodide, nostr-tools, the Yuji Syuku typeface and Lucide icons."),
            ),
            tag("p", link("", "licences", _("Licences"))),
        )
        return page(_("About Fudaba"), credits, dom.is_site() and self._download())

    def _download(self) -> Child:
        return [
            tag("h2", _("Take it with you")),
            offline_note(),
            tag(
                "a.button.primary",
                icon("download"),
                _("Download Fudaba as one file"),
                href="fudaba.html",
                download=True,
            ),
        ]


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
