"""A small synthesiser, so that there are no sounds to download. A sound is a tuple of voices: add two to mix them."""

from contextlib import suppress
from typing import Any, Literal, NamedTuple

from pyodide.ffi import JsException

import js

Wave = Literal["sine", "triangle", "square", "sawtooth", "noise"]

VOLUME = 0.11
MOST_VOICES = 48
"""Each costs a dozen calls into the browser, so the rest of a longer sound is dropped."""
QUICKEST_TEMPO = 0.4
"""Without animation, cues still come one after another."""
_SILENCE = 0.001
_NOISE_SAMPLES = 48_000
# Noise is stored as bytes, and a filter lets little of it through.
_NOISE_GAIN = 3 / 128


class Voice(NamedTuple):
    """It swells for `attack` seconds and dies away by `length`, while its pitch slides from `hertz` to `to`."""

    wave: Wave
    hertz: float
    length: float
    to: float = 0
    level: float = 1
    attack: float = 0.004
    sharpness: float = 1
    """How narrow a band of noise is: 0.5 is a hiss, and 10 nearly a whistle."""
    delay: float = 0
    cue: float = 0
    """A further delay, which follows the speed of the animations."""


Sound = tuple[Voice, ...]


def tone(
    hertz: float, length: float, *, to: float = 0, level: float = 1, attack: float = 0.004, wave: Wave = "triangle"
) -> Sound:
    return (Voice(wave, hertz, length, to, level, attack),)


def noise(
    hertz: float, length: float, *, to: float = 0, level: float = 1, attack: float = 0.004, sharpness: float = 1
) -> Sound:
    """A band of noise. Short, it is a slap; with a long attack and a slide, it is a rush of air."""
    return (Voice("noise", hertz, length, to, level, attack, sharpness),)


def bell(hertz: float, length: float, *, level: float = 1) -> Sound:
    overtone = tone(hertz * 2.76, length / 3, level=level / 4, wave="sine")
    return tone(hertz, length, level=level * 0.8, wave="sine") + overtone


def after(seconds: float, sound: Sound) -> Sound:
    """For the rhythm within a sound, which is the same at every speed."""
    return tuple(voice._replace(delay=voice.delay + seconds) for voice in sound)


def on_cue(seconds: float, sound: Sound) -> Sound:
    """For a sound that goes with a moment of an animation. `seconds` is that moment at normal speed."""
    return tuple(voice._replace(cue=voice.cue + seconds) for voice in sound)


def run(*pitches: float, gap: float = 0.09, length: float = 0.3, level: float = 1, wave: Wave = "triangle") -> Sound:
    return tuple(Voice(wave, hertz, length, level=level, delay=place * gap) for place, hertz in enumerate(pitches))


def followed_by(first: Sound, second: Sound) -> Sound:
    """`second` comes a breath after the last cue of `first`."""
    first = first[: MOST_VOICES - len(second)]
    return first + on_cue(max(voice.cue for voice in first) + 0.3, second) if first else second


SOUNDS: dict[str, Sound] = {
    "tap": tone(520, 0.07, to=300, level=0.7) + noise(2400, 0.03, level=0.3),
    "block": tone(170, 0.12, to=110) + noise(900, 0.05, level=0.6),
    "hit": tone(190, 0.2, to=55, level=1.3) + noise(1400, 0.09, to=400),
    "link": tone(190, 0.2, to=55, level=1.3) + run(659, 880, gap=0.06, length=0.18),
    "star": bell(1175, 0.4, level=0.7) + after(0.07, bell(1568, 0.5, level=0.7)),
    "turn": bell(784, 0.5) + after(0.12, bell(1047, 0.7)),
    "won": run(587, 659, 880, 988, 1175, length=0.7) + after(0.36, tone(294, 1.2, attack=0.03) + bell(1760, 1.2)),
    "lost": run(440, 349, 294, gap=0.2, length=0.7) + after(0.4, tone(147, 1.1, attack=0.03)),
    "drawn": run(440, 440, gap=0.2, length=0.5),
}
"""Those that belong to no game. A game keeps its own in `sounds.py`, under the same name."""


class Synthesiser:
    def __init__(self, context: Any) -> None:
        self.context = context
        self._noise: Any = None
        self._output = limiter = context.createDynamicsCompressor()  # However many voices meet, they never clip.
        limiter.threshold.value, limiter.knee.value, limiter.ratio.value, limiter.attack.value = -9, 3, 20, 0.001
        headroom = context.createGain()
        headroom.gain.value = 0.7
        limiter.connect(headroom).connect(context.destination)

    def play(self, sound: Sound, tempo: float) -> None:
        now = self.context.currentTime
        for voice in sound[:MOST_VOICES]:
            self._start(voice, now + voice.delay + voice.cue * max(tempo, QUICKEST_TEMPO))

    def _start(self, voice: Voice, start: float) -> None:
        context, end, peak = self.context, start + voice.length, VOLUME * voice.level
        if voice.wave == "noise":
            source, pitched = context.createBufferSource(), context.createBiquadFilter()
            source.buffer, source.loop = self._noise_buffer(), True
            pitched.type, pitched.Q.value = "bandpass", voice.sharpness
            source.connect(pitched)
            peak *= _NOISE_GAIN
        else:
            source = pitched = context.createOscillator()
            source.type = voice.wave
        pitch = pitched.frequency
        pitch.setValueAtTime(voice.hertz, start)
        if voice.to:
            pitch.exponentialRampToValueAtTime(voice.to, end)
        amplifier = context.createGain()
        gain = amplifier.gain
        gain.value = 0
        gain.setValueAtTime(0, start)
        gain.linearRampToValueAtTime(peak, start + voice.attack)
        gain.exponentialRampToValueAtTime(peak * _SILENCE, end)
        pitched.connect(amplifier).connect(self._output)
        source.start(start)
        source.stop(end)

    def _noise_buffer(self) -> Any:
        if self._noise is None:
            browser: Any = js
            self._noise = buffer = self.context.createBuffer(1, _NOISE_SAMPLES, _NOISE_SAMPLES)
            buffer.getChannelData(0).set(browser.crypto.getRandomValues(browser.Int8Array.new(_NOISE_SAMPLES)))
        return self._noise


class Speaker:
    def __init__(self) -> None:
        self._synthesiser: Synthesiser | None = None

    def play(self, sound: Sound, tempo: float) -> None:
        browser: Any = js
        with suppress(JsException, AttributeError):  # No sound is no reason to stop a match.
            if not browser.navigator.userActivation.hasBeenActive:
                return
            self._synthesiser = synthesiser = self._synthesiser or Synthesiser(browser.AudioContext.new())
            if synthesiser.context.state != "running":
                synthesiser.context.resume()
            synthesiser.play(sound, tempo)
