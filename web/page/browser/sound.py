"""Quiet sounds, synthesised on the spot so that there is nothing to download."""

from contextlib import suppress
from typing import Any, NamedTuple

from pyodide.ffi import JsException

import js

VOLUME = 0.09


class Note(NamedTuple):
    start: float
    length: float
    hertz: float
    ends_at: float = 0
    """The pitch that it slides to, if any."""


def _run(*pitches: float, gap: float = 0.09, length: float = 0.3) -> tuple[Note, ...]:
    return tuple(Note(place * gap, length, hertz) for place, hertz in enumerate(pitches))


_SOUNDS = {
    "tap": (Note(0, 0.06, 520, 300),),
    "block": (Note(0, 0.1, 170, 110),),
    "hit": (Note(0, 0.16, 190, 55), Note(0, 0.06, 900, 400)),
    "link": (Note(0, 0.16, 190, 55), *_run(659, 880, gap=0.06, length=0.14)),
    "star": _run(1175, 1568, gap=0.07, length=0.2),
    "fall": (Note(0, 0.35, 330, 70),),
    "vanish": _run(1760, 1319, 988, 740, gap=0.06, length=0.18),
    "turn": _run(784, 1047, gap=0.12),
    "won": _run(587, 659, 880, 988, 1175, length=0.5),
    "lost": _run(440, 349, 294, gap=0.18, length=0.5),
    "drawn": _run(440, 440, gap=0.2),
}


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None

    def play(self, name: str) -> None:
        browser: Any = js
        with suppress(JsException, AttributeError):  # No sound is no reason to stop a match.
            if not browser.navigator.userActivation.hasBeenActive:
                return
            self._context = context = self._context or browser.AudioContext.new()
            if context.state != "running":
                context.resume()
            for note in _SOUNDS[name]:
                start = context.currentTime + note.start
                voice, gain, end = context.createOscillator(), context.createGain(), start + note.length
                voice.type = "triangle"
                voice.frequency.setValueAtTime(note.hertz, start)
                voice.frequency.exponentialRampToValueAtTime(note.ends_at or note.hertz, end)
                gain.gain.setValueAtTime(VOLUME, start)
                gain.gain.exponentialRampToValueAtTime(0.0001, end)
                voice.connect(gain).connect(context.destination)
                voice.start(start)
                voice.stop(end)
