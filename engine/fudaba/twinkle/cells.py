"""A character as the cells of a card-set file: the reverse of `vocabulary`."""

from fudaba.formats.cardfile import Cells
from fudaba.twinkle.cards import SELF, Ability, Behaviour, Character, Name, Skill
from fudaba.twinkle.squares import ROW_NAMES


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


def _prefixed(prefix: str, cells: Cells) -> Cells:
    return {f"{prefix}_{part}": cell for part, cell in cells.items()}


def _name(name: Name, default: Name | None = None) -> Cells:
    return {} if name == default else {"ja": name.ja, "en": name.en}


def _behaviour(behaviour: Behaviour) -> Cells:
    phrases = [(behaviour.verb, behaviour.amount)] if behaviour.verb else behaviour.powers.traits
    return {
        "does": " and ".join(phrase.replace("#", str(amount)) for phrase, amount in phrases),
        "target": "" if behaviour.reach == SELF else behaviour.reach.phrase,
    }


def _skill(skill: Skill) -> Cells:
    return {
        **_name(skill.name, unnamed(skill.number)),
        "kind": skill.kind,
        "row": ROW_NAMES[skill.row],
        "stars": str(skill.stars),
        **_behaviour(skill.behaviour),
        "effect": skill.effect and f"{'red' if skill.red else 'blue'} {skill.effect}",
    }


def _ability(ability: Ability) -> Cells:
    costs = {"hp": ability.hp_cost, "stars": ability.star_cost}
    return {
        **_name(ability.name, unnamed()),
        "kind": "optional" if ability.optional else "automatic",
        "stars": str(ability.stars),
        "cost": "".join(f"{unit} {amount}" for unit, amount in costs.items() if amount),
        **_behaviour(ability.behaviour),
    }
