"""Theme, speed, sound, warnings and shortcuts."""

import asyncio
from collections.abc import Mapping
from functools import partial

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from page.browser import dom
from page.browser.sound import SOUNDS, Sound, Speaker
from page.locales import _
from page.storage.store import Store
from page.ui.widgets import choice

_TEMPOS = {"slow": 1.6, "normal": 1.0, "fast": 0.55}
UNDO_SECONDS = 1.5
"""Long enough to notice a slip and reach Undo."""
# The first value of each is its default.
_VALUES = {
    "theme": ("auto", "light", "dark"),
    "speed": ("normal", "slow", "fast"),
    "motion": ("auto", "off"),
    "sound": ("on", "off"),
    "danger": ("on", "off"),
    "confirm": ("auto", "tap"),
    "shortcuts": ("on", "off"),
}


class Settings:
    def __init__(self, store: Store) -> None:
        self._store, self._speaker = store, Speaker()
        self._apply()

    def __getitem__(self, name: str) -> str:
        value = self._store.preference(name)
        return value if value in _VALUES[name] else _VALUES[name][0]

    @property
    def pace(self) -> float:
        """What the computer's pauses are multiplied by."""
        return _TEMPOS[self["speed"]]

    @property
    def tempo(self) -> float:
        """What the length of every animation is multiplied by."""
        return 0 if self["motion"] == "off" or dom.prefers("(prefers-reduced-motion: reduce)") else self.pace

    @property
    def undo_seconds(self) -> float:
        return UNDO_SECONDS * self.pace if self["confirm"] == "auto" else 0

    def sound(self, sound: Sound | str) -> None:
        """A name is one of the common `SOUNDS`."""
        if self["sound"] == "on":
            voices = SOUNDS[sound] if isinstance(sound, str) else sound
            after_the_paint = 0.03
            asyncio.get_event_loop().call_later(after_the_paint, self._speaker.play, voices, self.tempo)

    def on_setting(self, name: str, value: str) -> None:
        self._store.prefer(name, value)
        self._apply()

    def on_mute(self) -> None:
        self.on_setting("sound", "off" if self["sound"] == "on" else "on")

    def _apply(self) -> None:
        dom.set_root_value("data-theme", self["theme"])
        dom.set_root_value("data-danger", self["danger"])
        dom.set_root_value("style", f"--pace:{0 if self['motion'] == 'off' else self.pace}")

    def form(self, shortcuts: Mapping[str, str]) -> Child:
        """`shortcuts` are those of the game that is being played, if any."""
        switch = {"on": _("On"), "off": _("Off")}
        fields = {
            "sound": (_("Sound"), switch),
            "danger": (_("Warn of cards in danger"), switch),
            "confirm": (_("Zenshinken: draw and end the turn"), {"auto": _("For me"), "tap": _("When I tap")}),
            "speed": (_("Speed"), {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}),
            "motion": (_("Animation"), {"auto": _("Auto"), "off": _("Off")}),
            "theme": (_("Theme"), {"auto": _("Auto"), "light": _("Light"), "dark": _("Dark")}),
            "shortcuts": (_("Keyboard shortcuts"), switch),
        }
        choices = [self._field(name, legend, labels) for name, (legend, labels) in fields.items()]
        return [*choices, shortcut_list(shortcuts)]

    def _field(self, name: str, legend: str, labels: dict[str, str]) -> Markup:
        options = {value: (label, "") for value, label in labels.items()}
        return choice(legend, name, partial(self.on_setting, name), options, self[name], ".compact")


def shortcut_list(of_the_game: Mapping[str, str]) -> Markup:
    choosing = {
        "← →": _("Next or previous choice; in a review, step through the match"),
        "Enter": _("Choose it"),
    }
    others = {
        "E": _("The main button: draw, end the turn, confirm"),
        "U": _("Undo"),
        "H": _("Hint"),
        "N": _("Next, in a lesson"),
        "L": _("Log"),
        "M": _("Menu"),
        "F  V": _("In a review: the findings, and whose cards to show"),
        "?": _("This list"),
        "Esc": _("Close"),
    }
    keys = [*choosing.items(), *of_the_game.items(), *others.items()]
    return tag("dl.keys", ([tag("dt", tag("kbd", key)), tag("dd", does)] for key, does in keys))
