"""How a battle sounds. What rings is tuned to one pentatonic scale, so that any two sounds agree."""

from page.browser.sound import Sound, after, bell, noise, run, tone

D4, A4, D5, E5, G5, A5, B5, D6, E6, G6, A6, D7 = 294, 440, 587, 659, 784, 880, 988, 1175, 1319, 1568, 1760, 2349

SOUNDS: dict[str, Sound] = {
    "arrive": tone(330, 0.09, to=200, level=0.7) + after(0.1, bell(A5, 0.5, level=0.6)),
    "step": noise(700, 0.14, to=1500, attack=0.05, level=0.7) + after(0.1, tone(300, 0.07, to=200, level=0.6)),
    "wait": run(A4, D4, gap=0.1, length=0.18, level=0.6, wave="sine"),
    "round": run(D5, G5, A5, D6, E6, A6, gap=0.06, length=0.6, level=0.5, wave="sine"),
    # A skill begins.
    "charge": tone(A4, 0.3, to=A5, attack=0.18, level=0.45, wave="sine"),
    "spend": tone(D4, 0.34, to=D6, attack=0.22, level=0.6) + run(D6, G6, A6, gap=0.07, length=0.25, level=0.4),
    # It travels: by its reach, or else by its user's element.
    "lunge": noise(500, 0.3, to=3200, attack=0.22, level=1.2, sharpness=2),
    "wave": noise(300, 0.5, to=1800, attack=0.24, level=1.6) + tone(90, 0.45, to=160, attack=0.2, level=0.7),
    "meteors": noise(4000, 0.7, to=400, attack=0.2, sharpness=3) + tone(D7, 0.6, to=A4, attack=0.1, level=0.3),
    "fire": noise(350, 0.36, to=1100, attack=0.12, level=1.7, sharpness=0.7),
    "water": tuple(
        voice for step in range(3) for voice in after(step * 0.07, tone(400 + 150 * step, 0.1, to=1300, wave="sine"))
    ),
    "thunder": tone(1400, 0.26, to=90, level=0.4, wave="sawtooth") + noise(5000, 0.2, level=0.6),
    "arrow": tone(240, 0.1, to=170) + noise(5000, 0.28, to=2400, attack=0.05, sharpness=6),
    "venom": tone(200, 0.3, to=420, attack=0.1, level=0.3, wave="square") + noise(6000, 0.3, attack=0.1, level=0.4),
    "wind": noise(900, 0.36, to=2600, attack=0.16, level=1.8, sharpness=5),
    "stone": noise(220, 0.32, to=500, attack=0.15, level=2) + tone(110, 0.2, to=150, level=0.6),
    "star": run(G6, E6, A6, D7, gap=0.05, length=0.2, level=0.5, wave="sine"),
    # It lands.
    "graze": noise(2600, 0.08, level=0.8),
    "hit": tone(200, 0.2, to=60, level=1.3) + noise(1800, 0.1, to=500, level=1.1),
    "heavy hit": tone(160, 0.42, to=38, level=1.8) + noise(1300, 0.3, to=200, level=1.9),
    "heal": run(G5, B5, D6, gap=0.08, length=0.5, level=0.6, wave="sine"),
    "cure": run(D6, A6, gap=0.09, length=0.6, level=0.6, wave="sine") + noise(7000, 0.4, attack=0.1, level=0.2),
    "aura": tone(D4, 0.9, attack=0.25, level=0.6) + tone(A4, 0.9, attack=0.3, level=0.5) + after(0.25, bell(E6, 0.7)),
    "gain": bell(D6, 0.3, level=0.7) + after(0.07, bell(G6, 0.45, level=0.7)),
    "lose": tone(G6, 0.3, to=D5, level=0.7, wave="sine"),
    "sick": tone(233, 0.5, to=150, attack=0.05, level=0.7) + tone(247, 0.5, to=156, attack=0.05, level=0.7),
    "lock": noise(3800, 0.12, sharpness=6) + after(0.15, tone(140, 0.16, to=80, level=1.3) + bell(1245, 0.3)),
    "shove": noise(260, 0.3, to=700, attack=0.08, level=1.6) + after(0.3, tone(130, 0.14, to=70)),
    "fall": noise(5200, 0.4, to=1800, level=0.9) + tone(D4, 0.6, to=55) + after(0.6, bell(A5, 0.4, level=0.6)),
    "vanish": run(A5, D6, E6, G6, A6, D7, gap=0.07, length=0.5, level=0.5, wave="sine")
    + noise(1500, 0.9, to=8000, attack=0.45, level=0.5, sharpness=3),
}
