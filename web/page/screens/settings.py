from markupsafe import Markup

from page.locales import _
from page.screen import Screen
from page.widgets import page


class SettingsScreen(Screen):
    def render(self) -> Markup:
        return page(_("Settings"), self.app.settings.form())
