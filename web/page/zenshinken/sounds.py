"""How a bout sounds. Each sound follows from an event that both players are told."""

from collections.abc import Sequence

from fudaba.core.events import Event
from fudaba.zenshinken import events
from fudaba.zenshinken.view import BoutView
from page.browser.sound import Sound, after, bell, noise, on_cue, tone
from page.play.scene import Scene
from page.zenshinken.turn import latest_chain

CONTACT = 0.17
"""Seconds from the start of a strike until it lands, as in ring.css."""
CHAIN_PITCHES = (587, 784, 880, 1175)
"""A bell for each card of a chain, up a pentatonic scale."""

_CLACK = tone(1180, 0.06, to=940, level=0.9) + noise(2100, 0.05, level=0.9, sharpness=3)
SOUNDS: dict[str, Sound] = {
    "swish": noise(450, 0.24, to=2800, level=1.1, attack=0.12, sharpness=1.6),
    "block": _CLACK + tone(210, 0.1, to=150, level=0.9),
    "hit": tone(165, 0.3, to=46, level=1.7, wave="sine") + noise(1500, 0.12, to=320, level=1.4, sharpness=0.7),
    "final": tone(92, 0.9, to=44, level=1.7, wave="sine") + noise(320, 0.4, to=110),
    "step": noise(900, 0.16, to=380, level=0.6, attack=0.05)
    + after(0.1, tone(120, 0.1, to=70, level=0.8, wave="sine")),
    "breath": noise(600, 0.25, to=420, level=0.35, attack=0.09),
    "draw": noise(3200, 0.08, to=5200, level=0.4, attack=0.03),
    "clappers": _CLACK + after(0.17, _CLACK),
}


def soundtrack(scene: Scene[BoutView], news: Sequence[Event]) -> Sound:
    if plays := [event for event in news if isinstance(event, events.Played)]:
        return SOUNDS["swish"] + on_cue(CONTACT, _contact(scene, plays[-1]))
    match news[-1]:
        case events.TookStance() if None not in scene.view.stances and not scene.draft:
            return SOUNDS["clappers"]
        case events.TookStance():
            return SOUNDS["step"]
        case events.EndedTurn(flipped=flipped):
            return SOUNDS["step" if flipped else "breath"]
        case events.Drew():
            return SOUNDS["draw"]
        case events.Passed():
            return SOUNDS["breath"]
    return ()


def _contact(scene: Scene[BoutView], play: events.Played) -> Sound:
    rising = CHAIN_PITCHES[: len(latest_chain(scene))][-1]
    chime = bell(rising, 0.6, level=0.7) if play.linked or play.through else ()
    if scene.view.ending == events.PLAYED_OUT:
        return SOUNDS["hit"] + SOUNDS["final"] + chime
    return SOUNDS["hit" if play.through else "block"] + chime if play.against else ()
