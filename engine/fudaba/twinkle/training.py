"""How Twinkle Master's weights are trained, with decks, cards and options made up at random."""

from random import Random

from fudaba.core.game import Setup
from fudaba.opponents.training import TrainingPlan
from fudaba.twinkle import cards
from fudaba.twinkle.decks import random_deck, ready_made
from fudaba.twinkle.effects import ENEMY_EFFECTS
from fudaba.twinkle.options import BEFORE_MOVING, CHOICES
from fudaba.twinkle.powers import ROUND_TRAITS, TRAITS, Trait
from fudaba.twinkle.squares import ROW_NAMES
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT


class BattleTraining(TrainingPlan):
    setups, matches, memory, fitted = 150, 6, 12, 12
    hasty_share, decay = 0.25, 1
    seats_know_alike = True

    def usual_setup(self, rng: Random) -> Setup:
        built_in = CARD_FORMAT.load(BUILT_IN)
        decks = [
            rng.choice([*ready_made()]) if rng.random() < 0.6 else random_deck(built_in, rng) for _seat in range(2)
        ]
        rulings = BEFORE_MOVING if rng.random() < 0.3 else {}
        return {"decks": decks, "beginner": rng.random() < 0.15, **rulings}

    def made_up_setup(self, rng: Random) -> Setup:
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
    added = f"{rng.choice(('blue', 'red'))} {effect.phrase}" if rng.random() < 0.4 else ""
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


def _trait(rng: Random, traits: tuple[Trait, ...]) -> str:
    return rng.choice(traits).written(rng.choice((10, 10, 20)))


def _allies(rng: Random, reaches: tuple[cards.Reach, ...]) -> str:
    return rng.choice(reaches).phrase
