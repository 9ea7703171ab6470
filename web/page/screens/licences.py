"""The licence notices. They travel in the library, so that the one-file edition has them too."""

import json
import pkgutil

from markupsafe import Markup

from page.locales import _
from page.markup import tag
from page.screen import Screen
from page.widgets import page


class Licences(Screen):
    def render(self) -> Markup:
        """The build makes the file from the folder `licences`."""
        notices = json.loads(pkgutil.get_data("page", "notices/all.json") or b"[]")
        return page(_("Licences"), tag("article", (_notice(**notice) for notice in notices), lang="en"), back="about")


def _notice(title: str, text: str) -> Markup:
    return tag("details.licence", tag("summary", title), tag("pre", text))
