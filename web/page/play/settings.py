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
from page.ui.widgets import radio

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
        ending = {"auto": _("For me"), "tap": _("When I tap")}
        playing = [
            self._row("speed", _("Speed"), {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}),
            self._row("danger", _("Warn of cards in danger"), switch),
            self._row("confirm", _("Zenshinken: draw and end the turn"), ending),
        ]
        senses = [
            self._row("sound", _("Sound"), switch),
            self._row("motion", _("Animation"), {"auto": _("Auto"), "off": _("Off")}),
            self._row("theme", _("Theme"), {"auto": _("Auto"), "light": _("Light"), "dark": _("Dark")}),
        ]
        keyboard = [self._row("shortcuts", _("Keyboard shortcuts"), switch), shortcut_list(shortcuts)]
        groups = {_("Sound and look"): senses, _("At the table"): playing, _("Keyboard"): keyboard}
        cards = (tag("section.headed", tag("h2", title), tag(".panel-card", rows)) for title, rows in groups.items())
        return tag(".settings", cards)

    def _row(self, name: str, label: str, options: dict[str, str]) -> Markup:
        on_change = partial(self.on_setting, name)
        radios = (radio(name, on_change, value, self[name], words) for value, words in options.items())
        return tag(".setting", tag("span", label), tag(".segments", radios, role="radiogroup", aria_label=label))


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
