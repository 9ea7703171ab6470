"""python -m benchmarks.page.sounds: every sound rendered by Chromium without a speaker, with its level and length.

The real synthesiser runs here against a stand-in that writes down its calls, and the browser then makes them.
"""

import json
import pkgutil
import sys
from importlib import import_module
from typing import Any
from unittest.mock import patch

from playwright.sync_api import sync_playwright

import page
from page.browser import sound
from tools.hosting import launch_chromium

QUIETEST, LOUDEST, LONGEST_SECONDS = -32, -3, 2.5
LEAD_IN = 0.5
"""The limiter takes a moment to open."""
MEASURE = """async () => {
    const context = new OfflineAudioContext(1, 48000 * 5, 48000), made = [];
    %s;
    const samples = (await context.startRendering()).getChannelData(0).map(Math.abs);
    const heard = (sample) => sample > 0.001;
    const peak = samples.reduce((most, sample) => Math.max(most, sample));
    return [20 * Math.log10(peak), (samples.findLastIndex(heard) - samples.findIndex(heard)) / 48000];
}"""


class Recorded:
    """Stands for a JavaScript expression."""

    def __init__(self, script: list[str], expression: str) -> None:
        vars(self).update(script=script, expression=expression)

    def __getattr__(self, name: str) -> Any:
        if name == "currentTime":
            return LEAD_IN
        return Recorded(self.script, f"new {self.expression}" if name == "new" else f"{self.expression}.{name}")

    def __setattr__(self, name: str, value: object) -> None:
        self.script.append(f"{self.expression}.{name} = {_written(value)}")

    def __call__(self, *given: object) -> "Recorded":
        result = f"made[{len(self.script)}]"
        self.script.append(f"{result} = {self.expression}({', '.join(map(_written, given))})")
        return Recorded(self.script, result)


def _written(value: object) -> str:
    return value.expression if isinstance(value, Recorded) else json.dumps(value)


def script_for(voices: sound.Sound) -> str:
    script: list[str] = []
    with patch.object(sound, "js", Recorded(script, "window")):
        sound.Synthesiser(Recorded(script, "context")).play(voices, 1)
    return MEASURE % ";".join(script)


def every_sound() -> dict[str, sound.Sound]:
    found = dict(sound.SOUNDS)
    for module in pkgutil.walk_packages(page.__path__, "page."):
        if module.name.endswith(".sounds"):
            game = module.name.split(".")[1]
            found |= {f"{game} {name}": voices for name, voices in import_module(module.name).SOUNDS.items()}
    return found


def main() -> int:
    faults = 0
    with sync_playwright() as playwright:
        blank = launch_chromium(playwright).new_page()
        sounds = every_sound()
        for name, voices in (sounds | {"the worst mix": sounds["hit"] * (sound.MOST_VOICES // 2)}).items():
            peak, seconds = blank.evaluate(script_for(voices))
            loudest = LOUDEST if name in sounds else 0
            wrong = not QUIETEST <= peak <= loudest or seconds > LONGEST_SECONDS
            faults += wrong
            print(f"{name:30} {len(voices):2} voices   peak {peak:5.1f} dB   {seconds:4.2f} s{'   WRONG' * wrong}")
    return faults


if __name__ == "__main__":
    sys.exit(main())
