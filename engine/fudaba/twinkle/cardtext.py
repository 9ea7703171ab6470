"""What is printed on a card, written from its data in the current language, in pieces that a page can lay out."""

import re
from dataclasses import dataclass

from fudaba.core.language import listed
from fudaba.twinkle.cards import BOOST, DAMAGE, OPTIONAL, SELF, SPEND, Ability, Behaviour, Character, Reach, Skill
from fudaba.twinkle.effects import EFFECTS
from fudaba.twinkle.locales import _, ngettext
from fudaba.twinkle.squares import ROW_NAMES


@dataclass(frozen=True, slots=True)
class SkillText:
    move: str
    name: str
    kind: str
    """normal, spend or round."""
    kind_name: str
    row: str
    """front or back."""
    row_name: str
    stars: int
    """How many its user must have."""
    does: str
    effect: str | None
    colour: str | None
    """blue or red."""
    colour_name: str | None


@dataclass(frozen=True, slots=True)
class AbilityText:
    name: str
    kind: str
    """automatic or optional."""
    kind_name: str
    stars: int
    does: str


@dataclass(frozen=True, slots=True)
class CardText:
    id: str
    name: str
    title: str
    portrait: str
    attribute: str
    attribute_name: str
    hp: int
    skills: tuple[SkillText, ...]
    ability: AbilityText | None
    with_ability: tuple[SkillText, ...]
    """Not printed: the skills as the optional ability changes them, for a menu of moves."""


def card_text(card: Character) -> CardText:
    """For beginner mode, pass the card from a view's `cards` or from a set's `for_beginners`."""
    return CardText(
        id=card.id,
        name=str(card.name),
        title=str(card.title),
        portrait=card.portrait,
        attribute=card.attribute,
        attribute_name=attribute_name(card.attribute),
        hp=card.hp,
        skills=tuple(map(skill_text, card.skills)),
        ability=_ability_text(card.ability) if card.ability else None,
        with_ability=tuple(skill_text(skill) for skill in card.uses.values() if skill.with_ability),
    )


def skill_text(skill: Skill) -> SkillText:
    does = behaviour_text(skill.behaviour, for_the_round=True)
    colour = "red" if skill.red else "blue"
    kind, named = _kind_as_used(skill)
    if skill.star_cost != skill.stars:  # Or else its kind says that it uses up the stars that it needs.
        does = with_cost(does, stars=skill.star_cost)
    does = with_cost(does, hp=skill.hp_cost)
    return SkillText(
        move=skill.move,
        name=str(skill.name),
        kind=kind,
        kind_name=named,
        row=ROW_NAMES[skill.row],
        row_name=row_name(skill.row),
        stars=skill.stars,
        does=does,
        effect=skill.effect.text() if skill.effect else None,
        colour=colour if skill.effect else None,
        colour_name=colour_name(red=skill.red) if skill.effect else None,
    )


def _kind_as_used(skill: Skill) -> tuple[str, str]:
    """With its name. Paying for an ability makes a normal skill's damage spend damage (T22)."""
    if not (skill.with_ability and skill.spend_damage):
        return skill.kind, kind_name(skill.kind)
    if skill.star_cost and skill.star_cost == skill.stars:
        return SPEND, kind_name(SPEND)
    return SPEND, _("Spend damage") if skill.behaviour.verb is DAMAGE else kind_name(OPTIONAL)


def summary(card: Character) -> str:
    """All of a card on one line."""
    text = card_text(card)
    parts = [
        " ".join(filter(None, (text.name, text.title and f"({text.title})", text.attribute_name, f"HP {text.hp}")))
    ]
    for skill in text.skills:
        effect = f" + {skill.effect} ({skill.colour_name})" if skill.effect else ""
        parts.append(f"{skill.name} [{skill.kind_name}, {skill.row_name}, ★{skill.stars}] {skill.does}{effect}")
    if ability := text.ability:
        parts.append(f"{ability.name} [{ability.kind_name}, ★{ability.stars}] {ability.does}")
    return " | ".join([*parts, text.portrait] if text.portrait else parts)


def attribute_name(attribute: str) -> str:
    return {"attack": _("Attack"), "magic": _("Magic"), "trick": _("Trick")}[attribute]


def kind_name(kind: str) -> str:
    """Of a skill or of an ability."""
    of_skills = {"normal": _("Normal"), "spend": _("Spend"), "round": _("Round")}
    return (of_skills | {"automatic": _("Automatic"), "optional": _("Optional")})[kind]


def colour_name(*, red: bool) -> str:
    return _("red, 1 star") if red else _("blue, free")


def row_name(row: int) -> str:
    return _("back row") if row else _("front row")


def effect_text(phrase: str) -> str:
    return EFFECTS[phrase].text()


def _ability_text(ability: Ability) -> AbilityText:
    does = with_cost(behaviour_text(ability.behaviour), hp=ability.hp_cost, stars=ability.star_cost)
    if ability.optional and ability.behaviour.verb is not BOOST:
        does = _("Instead of a normal skill: {does}", does=does)
    stars = max(ability.stars, ability.star_cost)
    return AbilityText(str(ability.name), ability.kind, kind_name(ability.kind), stars, does)


def with_cost(does: str, *, hp: int = 0, stars: int = 0) -> str:
    if hp:
        return _("Pay {n} HP. {does}", n=hp, does=does)
    return ngettext("Pay {n} star. {does}", "Pay {n} stars. {does}", stars, does=does) if stars else does


def whom_text(reach: Reach) -> str:
    return reach.text(reach.picks)


def behaviour_text(behaviour: Behaviour, *, for_the_round: bool = False) -> str:
    """Traits last either for the round, as a skill's do, or for good."""
    reach, amount = behaviour.reach, behaviour.amount
    if behaviour.verb:
        whom = whom_text(reach)
        return behaviour.verb.text(amount, whom=whom) if amount else _("Targets {whom}.", whom=whom)
    assert reach.subject is not None
    does = listed((trait.said_of(n, several=reach is not SELF) for trait, n in behaviour.powers.traits), _(", and "))
    sentence = _("{who} {does}.", who=reach.subject(), does=does)
    return _("Until the round ends, {does}", does=sentence) if for_the_round else capitalised(sentence)


def capitalised(sentence: str) -> str:
    """The first letter may follow the marks of a glossary term."""
    return re.sub("[a-z]", lambda letter: letter[0].upper(), sentence, count=1)
