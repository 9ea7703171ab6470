"""Decks, card sets and options made up at random, so that training and measuring do not lean on the default cards."""

from collections.abc import Callable
from itertools import product
from random import Random
from typing import Any

from fudaba import Match, new_match, opponent
from fudaba.core.game import Setup
from fudaba.twinkle import cards
from fudaba.twinkle.decks import random_deck, ready_made
from fudaba.twinkle.options import CHOICES
from fudaba.twinkle.powers import ENEMY_EFFECTS, ROUND_TRAITS, TRAITS
from fudaba.twinkle.squares import ROW_NAMES
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT
from fudaba.zenshinken.cards import LANE_BITS, LANES, SET_SIZE, STANCES


def _made_up_zenshinken(rng: Random) -> Setup:
    size = SET_SIZE if rng.random() < 0.6 else rng.choice((6, 10, 12, 20, 24, 32, 48))
    lanes = list(LANES if rng.random() < 0.75 else LANE_BITS)
    holders = ("both",) if rng.random() < 0.7 else ("novice", "master")
    balanced, linking = rng.random() < 0.6, rng.uniform(0.3, 0.8)
    rows = []
    for holder, number in product(holders, range(size)):
        links = rng.random() < linking
        (marks,) = rng.choices((1, 2, 3), (7, 3, 0.3) if links else (2, 7, 0.7))
        rows.append(
            {
                "id": f"{holder}{number}",
                "name_ja": "",
                "name_en": f"Technique {number}",
                "seat": holder,
                "stance": STANCES[number % len(STANCES)] if balanced else rng.choice(STANCES),
                "marks": " ".join(rng.sample(lanes, marks + rng.randrange(len(lanes) - 2))),
                "link": rng.choice(STANCES) if links else "",
            }
        )
    return {"cards": rows}


def _usual_twinkle(rng: Random) -> Setup:
    built_in = CARD_FORMAT.load(BUILT_IN)
    decks = [rng.choice([*ready_made()]) if rng.random() < 0.6 else random_deck(built_in, rng) for _seat in range(2)]
    return {"decks": decks, "beginner": rng.random() < 0.15}


def _made_up_twinkle(rng: Random) -> Setup:
    rows = [_character(number, rng) for number in range(27)]
    decks = [random_deck(CARD_FORMAT.load(rows), rng) for _seat in range(2)]
    options = {name: rng.choice(choices) for name, choices in CHOICES.items() if rng.random() < 0.25}
    return {"cards": rows, "decks": decks, **options}


def _character(number: int, rng: Random) -> dict[str, str]:
    row = rng.choice(ROW_NAMES)
    groups = {"skill1": _attack(rng, "normal", row), "skill2": _second_skill(rng, row), "ability": _ability(rng)}
    if rng.random() < 0.35:
        groups["skill3"] = _second_skill(rng, rng.choice(ROW_NAMES))
    return {
        **dict.fromkeys(CARD_FORMAT.columns, ""),
        **{f"{group}_{column}": str(cell) for group, cells in groups.items() for column, cell in cells.items()},
        "id": f"c{number}",
        "name_ja": "",
        "name_en": f"Character {number}",
        "attribute": cards.ATTRIBUTES[number % len(cards.ATTRIBUTES)],
        "hp": str(rng.choice((20, 30, 40, 40, 40, 50, 50, 60, 70, 90))),
    }


def _attack(rng: Random, kind: str, row: str) -> dict[str, object]:
    (reach,) = rng.choices(cards.ENEMY_REACHES, (8, 6, 2, 1, 2, 2, 1))
    stars = rng.choice((1, 1, 1, 2) if kind == "normal" else (1, 2, 2, 3, 4))
    amount = rng.choice((10, 20) if reach.picks == 1 else (10,)) + (kind == "spend") * rng.choice((0, 10, 10 * stars))
    (effect,) = rng.choices(ENEMY_EFFECTS, (3, 3, 3, 3, 3, 1))
    added = f"{rng.choice(('blue', 'red'))} {effect}" if rng.random() < 0.4 else ""
    return {
        "kind": kind,
        "row": row,
        "stars": stars,
        "does": f"damage {amount}",
        "target": reach.phrase,
        "effect": added,
    }


def _second_skill(rng: Random, row: str) -> dict[str, object]:
    luck, cells = rng.random(), {"row": row, "stars": rng.choice((1, 2))}
    if luck < 0.7:
        return _attack(rng, "spend", row)
    if luck < 0.85:
        return {
            **cells,
            "kind": "round",
            "does": _trait(rng, ROUND_TRAITS),
            "target": _allies(rng, cards.LASTING_REACHES),
        }
    does, effect = rng.choice(("heal 20", "heal 30", "stars 1")), rng.choice(("", "blue cure"))
    return {**cells, "kind": "normal", "does": does, "target": _allies(rng, cards.ALLY_REACHES), "effect": effect}


def _ability(rng: Random) -> dict[str, object]:
    luck, stars = rng.random(), rng.randrange(4)
    if luck < 0.6:
        target = _allies(rng, cards.LASTING_REACHES) if luck < 0.1 else "self"
        return {"kind": "automatic", "stars": stars, "does": _trait(rng, TRAITS), "target": target}
    if luck < 0.8:
        return {"kind": "optional", "stars": stars, "cost": rng.choice(("hp 10", "stars 1")), "does": "boost 10"}
    return {}


def _trait(rng: Random, phrases: tuple[str, ...]) -> str:
    return rng.choice(phrases).replace("#", rng.choice(("10", "10", "20")))


def _allies(rng: Random, reaches: tuple[cards.Reach, ...]) -> str:
    return rng.choice(reaches).phrase


USUAL: dict[str, Callable[[Random], Setup]] = {"zenshinken": lambda rng: {}, "twinkle-master": _usual_twinkle}
"""The built-in cards, with any decks."""
MADE_UP: dict[str, Callable[[Random], Setup]] = {"zenshinken": _made_up_zenshinken, "twinkle-master": _made_up_twinkle}
SETUPS: dict[str, dict[str, Callable[[Random], Setup]]] = {
    "default": {game: lambda rng: {} for game in USUAL},
    "any-decks": USUAL,
    "made-up": MADE_UP,
}


def played(game: str, level: str, rng: Random, setups: str = "any-decks") -> Match[Any]:
    """A finished match with that level in both seats."""
    match = new_match(game, rng.getrandbits(53), **SETUPS[setups][game](rng))
    player = opponent(level, rng.getrandbits(53))
    while match.result is None:
        match.play(player.choose(match.view(match.to_move)))
    return match
