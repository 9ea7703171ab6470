"""What is printed on a card, written from its data in the current language, in pieces that a page can lay out."""

from dataclasses import dataclass

from fudaba.twinkle.cards import BOOST, DAMAGE, HEAL, Ability, Behaviour, Character, Reach, Skill
from fudaba.twinkle.locales import _, ngettext
from fudaba.twinkle.powers import Trait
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
    star_cost: int
    hp_cost: int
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
    does = behaviour_text(skill.behaviour)
    colour = "red" if skill.red else "blue"
    return SkillText(
        move=skill.move,
        name=str(skill.name),
        kind=skill.kind,
        kind_name=kind_name(skill.kind),
        row=ROW_NAMES[skill.row],
        row_name=row_name(skill.row),
        stars=skill.stars,
        star_cost=skill.star_cost,
        hp_cost=skill.hp_cost,
        does=does if skill.behaviour.verb else _("Until the round ends: {does}", does=does),
        effect=effect_text(skill.effect) if skill.effect else None,
        colour=colour if skill.effect else None,
        colour_name=colour_name(red=skill.red) if skill.effect else None,
    )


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
    return {"normal": _("Normal"), "spend": _("Spend"), "round": _("Round")}[kind]


def colour_name(*, red: bool) -> str:
    return _("red, 1 star") if red else _("blue, free")


def row_name(row: int) -> str:
    return _("back row") if row else _("front row")


def effect_text(effect: str) -> str:
    return {
        "move": _("Move the target"),
        "swap": _("Swap the target's row"),
        "lose star": _("Take away 1 star"),
        "gain star": _("Force a star on it"),
        "sick": _("Make Sick"),
        "lock": _("Make Locked"),
        "cure": _("Cure its status"),
    }[effect]


def _ability_text(ability: Ability) -> AbilityText:
    does = behaviour_text(ability.behaviour)
    if not ability.optional:
        return AbilityText(str(ability.name), "automatic", _("Automatic"), ability.stars, does)
    if ability.behaviour.verb != BOOST:
        does = _("In place of a normal skill: {does}", does=does)
    does = with_cost(does, hp=ability.hp_cost, stars=ability.star_cost)
    return AbilityText(str(ability.name), "optional", _("Optional"), max(ability.stars, ability.star_cost), does)


def with_cost(does: str, *, hp: int = 0, stars: int = 0) -> str:
    if hp:
        return _("Pay {n} HP. {does}", n=hp, does=does)
    return ngettext("Pay {n} star. {does}", "Pay {n} stars. {does}", stars, does=does) if stars else does


def whom_text(reach: Reach) -> str:
    if reach.phrase.startswith("any"):
        return ngettext("any one enemy", "any {n} enemies", reach.picks)
    return {
        "one front": _("one front enemy"),
        "front row": _("the enemy front row"),
        "back row": _("the enemy back row"),
        "all enemies": _("all enemies"),
        "self": _("this card"),
        "one ally": _("one ally"),
        "all allies": _("all allies"),
        "front allies": _("your front row"),
        "back allies": _("your back row"),
    }[reach.phrase]


def behaviour_text(behaviour: Behaviour) -> str:
    whom, n = whom_text(behaviour.reach), behaviour.amount
    if not behaviour.verb:
        subject = {
            "self": _("This card"),
            "all allies": _("Every ally"),
            "front allies": _("Every front-row ally"),
            "back allies": _("Every back-row ally"),
        }[behaviour.reach.phrase]
        sentences = [
            trait_text(trait, _("It") if place else subject) for place, trait in enumerate(behaviour.powers.traits)
        ]
        return " ".join(sentences).replace("。 ", "。")
    if behaviour.verb == BOOST:
        return _("This attack deals {n} more damage.", n=n)
    if not n:
        return _("Targets {whom}.", whom=whom)
    if behaviour.verb == DAMAGE:
        return _("{n} damage to {whom}.", n=n, whom=whom)
    if behaviour.verb == HEAL:
        return _("Heals {whom} by {n}.", n=n, whom=whom)
    return ngettext("Gives {whom} {n} star.", "Gives {whom} {n} stars.", n, whom=whom)


def trait_text(trait: Trait, who: str) -> str:
    n = trait.amount
    return {
        "boost #": _("{who} deals {n} more damage.", who=who, n=n),
        "boost # normal": _("{who} deals {n} more damage with normal skills.", who=who, n=n),
        "boost # spend": _("{who} deals {n} more damage with spend skills.", who=who, n=n),
        "boost # vs status": _("{who} deals {n} more damage to Sick or Locked enemies.", who=who, n=n),
        "guard #": _("{who} takes {n} less damage from attacks.", who=who, n=n),
        "guard # normal": _("{who} takes {n} less damage from normal skills.", who=who, n=n),
        "guard # spend": _("{who} takes {n} less damage from spend skills.", who=who, n=n),
        "block normal": _("{who} takes no damage from normal skills.", who=who),
        "block spend": _("{who} takes no damage from spend skills.", who=who),
        "expose #": _("{who} takes {n} more damage from attacks.", who=who, n=n),
        "immune move": _("{who} cannot be moved to an empty square by enemies.", who=who),
        "immune swap": _("{who} is immune to row swaps.", who=who),
        "immune lose star": _("{who} is safe from losing stars to enemies.", who=who),
        "immune gain star": _("{who} cannot be given stars by enemies.", who=who),
        "immune sick": _("{who} cannot be made Sick.", who=who),
        "immune lock": _("{who} cannot be Locked.", who=who),
        "immune all": _("{who} is immune to enemies' added effects.", who=who),
        "hidden": _("{who} cannot be targeted by enemy skills.", who=who),
        "rooted": _("{who} cannot step.", who=who),
        "no healing": _("{who} cannot be healed.", who=who),
        "extra star": _("{who} gains 1 more star as each round starts.", who=who),
        "regenerate #": _("{who} heals by {n} as each round starts.", who=who, n=n),
    }[trait.phrase]
