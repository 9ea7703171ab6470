"""How Twinkle Master's weights are trained, with decks, cards and options made up at random."""

import re
from random import Random

from fudaba.core.game import SEATS, Setup
from fudaba.formats.cardfile import Cells
from fudaba.opponents.training import TrainingPlan
from fudaba.twinkle import cards
from fudaba.twinkle.cells import SKILL_NUMBERS
from fudaba.twinkle.decks import random_deck
from fudaba.twinkle.effects import ENEMY_EFFECTS
from fudaba.twinkle.keywords import CHIP, MOST_POINTS
from fudaba.twinkle.options import BEFORE_MOVING, CHOICES
from fudaba.twinkle.powers import ROUND_TRAITS, TRAITS, Trait
from fudaba.twinkle.squares import ROW_NAMES
from fudaba.twinkle.vocabulary import CARD_FORMAT, FIRST_EDITION

_SKILLS = tuple(f"skill{number}" for number in SKILL_NUMBERS)


class BattleTraining(TrainingPlan):
    generations, sets, matches, shares = 260, 100, 24, (0.5, 0.27, 0.23)
    memory, fitted, units = 8, 2, 96
    hasty_share, decay = 0, 0.03
    seats_know_alike = True

    def usual_setup(self, rng: Random) -> Setup:
        setup: Setup = {"cards": FIRST_EDITION, "beginner": rng.random() < 0.15}
        if rng.random() < 0.7:
            setup["cards"] = [_varied(row, rng) for row in CARD_FORMAT.rows(CARD_FORMAT.load(FIRST_EDITION))]
        rulings = BEFORE_MOVING if rng.random() < 0.25 else _options(rng, 0.03)
        return self.dealt_again(setup | dict(rulings), rng)

    def made_up_setup(self, rng: Random) -> Setup:
        return self.dealt_again({"cards": made_up_cards(rng), **_options(rng, 0.25)}, rng)

    def wild_setup(self, rng: Random) -> Setup:
        rows = made_up_cards(rng)
        for change in rng.sample(_WILD_CHANGES, rng.randint(1, 3)):
            change(rows, rng)
        return self.dealt_again({"cards": rows, **_options(rng, 0.25)}, rng)

    def dealt_again(self, setup: Setup, rng: Random) -> Setup:
        card_set = CARD_FORMAT.load(setup["cards"])
        return setup | {"decks": [random_deck(card_set, rng) for _seat in SEATS]}


def made_up_cards(rng: Random) -> list[Cells]:
    return [_character(number, rng) for number in range(27)]


def scale(rows: list[Cells], hp: float = 1, amounts: float = 1) -> None:
    """Multiply every card's HP, and every amount of damage, healing or protection."""

    def scaled(points: str, factor: float) -> str:
        return str(max(CHIP, min(MOST_POINTS, round(int(points) * factor / CHIP) * CHIP)))

    for row in rows:
        row["hp"] = scaled(row["hp"], hp)
        for column in [column for column in row if column.endswith(("_does", "_cost"))]:
            row[column] = re.sub(r"\d+0", lambda found: scaled(found[0], amounts), row[column])


def attacks_in(rows: list[Cells]) -> list[tuple[Cells, str]]:
    """Each attack, as its card's row and the start of its columns' names."""
    return [(row, skill) for row in rows for skill in _SKILLS if row.get(f"{skill}_does", "").startswith("damage")]


def _options(rng: Random, chance: float) -> Setup:
    return {name: rng.choice(choices) for name, choices in CHOICES.items() if rng.random() < chance}


def _varied(row: Cells, rng: Random) -> Cells:
    """Perhaps with a little more or less of something, as a designer or a journey would change it."""
    if rng.random() < 0.25:
        row["hp"] = str(max(2 * CHIP, int(row["hp"]) + rng.choice((-10, 10, 10, 20))))
    for _row, skill in attacks_in([row]):
        if rng.random() < 0.1:
            row[f"{skill}_does"] = f"damage {int(row[f'{skill}_does'].split()[1]) + CHIP}"
        if rng.random() < 0.1 and int(row[f"{skill}_stars"]) > 1:
            row[f"{skill}_stars"] = str(int(row[f"{skill}_stars"]) - 1)
    return row


def _other_numbers(rows: list[Cells], rng: Random) -> None:
    size = rng.choice((1, 1, 2, 10))
    scale(rows, hp=size * rng.choice((0.25, 0.5, 1, 1.5, 2, 3)), amounts=size * rng.choice((1, 1, 2, 3)))


def _uneven_cards(rows: list[Cells], rng: Random) -> None:
    for row in rng.sample(rows, rng.randint(1, len(rows) // 2)):
        scale([row], hp=rng.choice((0.3, 1, 2, 4, 10)), amounts=rng.choice((1, 1, 2, 4, 10)))


def _one_effect(rows: list[Cells], rng: Random) -> None:
    effect, share = f"{rng.choice(('blue', 'red'))} {rng.choice(ENEMY_EFFECTS).phrase}", rng.choice((0.4, 1))
    harmless = rng.random() < 0.15
    for row, skill in attacks_in(rows):
        if rng.random() < share:
            row[f"{skill}_effect"] = effect
            row[f"{skill}_does"] = "damage 0" if harmless else row[f"{skill}_does"]


def _one_reach(rows: list[Cells], rng: Random) -> None:
    reach = rng.choice(cards.ENEMY_REACHES).phrase
    for row, skill in attacks_in(rows):
        row[f"{skill}_target"] = reach


def _one_row_or_price(rows: list[Cells], rng: Random) -> None:
    column, cell = rng.choice([*(("row", row) for row in ROW_NAMES), *(("stars", str(n)) for n in (0, 3, 4))])
    for row, skill in attacks_in(rows):
        row[f"{skill}_{column}"] = cell


def _one_trait(rows: list[Cells], rng: Random) -> None:
    trait, share, stars = _trait(rng, TRAITS), rng.choice((0.4, 1)), str(rng.randrange(4))
    for row in rows:
        if rng.random() < share:
            row.update(ability_kind="automatic", ability_stars=stars, ability_cost="")
            row.update(ability_does=trait, ability_target="self")


def _much_support(rows: list[Cells], rng: Random) -> None:
    for row in rows:
        row.update(_in_columns({"skill2": {"effect": ""} | _support(rng, row["skill1_row"])}))


_WILD_CHANGES = (_other_numbers, _uneven_cards, _one_effect, _one_reach, _one_row_or_price, _one_trait, _much_support)


def _in_columns(groups: dict[str, dict[str, object]]) -> Cells:
    return {f"{group}_{column}": str(cell) for group, cells in groups.items() for column, cell in cells.items()}


def _character(number: int, rng: Random) -> Cells:
    row = rng.choice(ROW_NAMES)
    groups = {"skill1": _attack(rng, "normal", row), "skill2": _second_skill(rng, row), "ability": _ability(rng)}
    if rng.random() < 0.35:
        groups["skill3"] = _second_skill(rng, rng.choice(ROW_NAMES))
    return {
        **dict.fromkeys(CARD_FORMAT.columns, ""),
        **_in_columns(groups),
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
    return _attack(rng, "spend", row) if rng.random() < 0.7 else _support(rng, row)


def _support(rng: Random, row: str) -> dict[str, object]:
    cells = {"row": row, "stars": rng.choice((1, 2))}
    if rng.random() < 0.5:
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
