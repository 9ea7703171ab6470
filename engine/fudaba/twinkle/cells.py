"""A character as the cells of a card-set file: the reverse of `vocabulary`."""

from fudaba.formats.cardfile import Cells
from fudaba.twinkle.cards import HP_COST, SELF, STAR_COST, Ability, Behaviour, Character, Name, Skill
from fudaba.twinkle.effects import Effect
from fudaba.twinkle.squares import ROW_NAMES

SKILL_NUMBERS = (1, 2, 3)
SKILL_PARTS = ("ja", "en", "kind", "row", "stars", "does", "target", "effect")
ABILITY_PARTS = ("ja", "en", "kind", "stars", "cost", "does", "target")


def unnamed(skill_number: int | None = None) -> Name:
    """What stands in for the name of a skill, or of the ability."""
    return Name(f"スキル{skill_number}", f"Skill {skill_number}") if skill_number else Name("固有能力", "Ability")


def cells_of(card: Character) -> Cells:
    cells = {
        "id": card.id,
        **_prefixed("name", _name(card.name)),
        **_prefixed("title", _name(card.title)),
        "portrait": card.portrait,
        "attribute": card.attribute,
        "hp": str(card.hp),
    }
    for skill in card.skills:
        cells |= _prefixed(f"skill{skill.number}", _skill(skill))
    return cells | (_prefixed("ability", _ability(card.ability)) if card.ability else {})


def effect_cell(effect: Effect, *, red: bool) -> str:
    return f"{'red' if red else 'blue'} {effect.phrase}"


def _prefixed(prefix: str, cells: Cells) -> Cells:
    return {f"{prefix}_{part}": cell for part, cell in cells.items()}


def _name(name: Name, default: Name | None = None) -> Cells:
    return {} if name == default else {"ja": name.ja, "en": name.en}


def _behaviour(behaviour: Behaviour) -> Cells:
    traits = " and ".join(trait.written(amount) for trait, amount in behaviour.powers.traits)
    return {
        "does": behaviour.verb.written(behaviour.amount) if behaviour.verb else traits,
        "target": "" if behaviour.reach is SELF else behaviour.reach.phrase,
    }


def _skill(skill: Skill) -> Cells:
    return {
        **_name(skill.name, unnamed(skill.number)),
        "kind": skill.kind,
        "row": ROW_NAMES[skill.row],
        "stars": str(skill.stars),
        **_behaviour(skill.behaviour),
        "effect": effect_cell(skill.effect, red=skill.red) if skill.effect else "",
    }


def _ability(ability: Ability) -> Cells:
    costs = {HP_COST: ability.hp_cost, STAR_COST: ability.star_cost}
    return {
        **_name(ability.name, unnamed()),
        "kind": ability.kind,
        "stars": str(ability.stars),
        "cost": "".join(cost.written(amount) for cost, amount in costs.items() if amount),
        **_behaviour(ability.behaviour),
    }
