"""How a battle sounds."""

from page.browser.sound import Sound, run, tone

SOUNDS: dict[str, Sound] = {
    "fall": tone(330, 0.35, to=70),
    "vanish": run(1760, 1319, 988, 740, gap=0.06, length=0.18),
}
