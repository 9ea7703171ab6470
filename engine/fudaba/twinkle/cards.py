"""Characters, their skills and abilities, and sets of them, with tables that make the rules quick."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from fudaba.core.frozen import FrozenDict, set_fields
from fudaba.core.language import localized
from fudaba.twinkle.effects import ALLY_EFFECTS, ENEMY_EFFECTS, Effect
from fudaba.twinkle.keywords import CHIP as CHIP
from fudaba.twinkle.keywords import Keyword
from fudaba.twinkle.locales import Message
from fudaba.twinkle.locales import Message as _
from fudaba.twinkle.locales import Message as ngettext
from fudaba.twinkle.powers import NO_POWERS, Powers
from fudaba.twinkle.squares import BACK, BACK_ROW, EVERYWHERE, FRONT, FRONT_ROW, NAMES, ROW_OF

ATTRIBUTES = ("attack", "magic", "trick")
PER_ATTRIBUTE = 6  # A deck has this many cards of each attribute (T5).
MOST_STARS = 4

NORMAL, SPEND, ROUND = KINDS = ("normal", "spend", "round")
AUTOMATIC, OPTIONAL = ABILITY_KINDS = ("automatic", "optional")


@dataclass(frozen=True, slots=True)
class Name:
    ja: str = ""
    en: str = ""

    def __str__(self) -> str:
        return localized(en=self.en, ja=self.ja)


@dataclass(frozen=True, eq=False)
class Reach(Keyword):
    """Whom a skill or ability is for."""

    squares: int
    """Those that it covers, on both fields. It is 0 for the user alone."""
    picks: int = 0
    """How many targets the player chooses; 0 takes them all (T15)."""
    on_enemies: bool = False
    subject: Message | None = None
    """How a sentence about a trait begins. Only a reach that has one can be given traits."""

    @property
    def effects(self) -> tuple[Effect, ...]:
        """Those that a skill with this reach may add."""
        return ENEMY_EFFECTS if self.on_enemies else ALLY_EFFECTS


ONE_FRONT = Reach("one front", _("one front enemy"), FRONT, picks=1, on_enemies=True)
SELF = Reach("self", _("this card"), 0, subject=_("this card"), spellings=("自分", "自身"))
REACHES = (
    ONE_FRONT,
    *(Reach(f"any {n}", ngettext("any one enemy", "any {n} enemies"), EVERYWHERE, n, True) for n in (1, 2, 3)),
    Reach("front row", _("the enemy front row"), FRONT, on_enemies=True),
    Reach("back row", _("the enemy back row"), BACK, on_enemies=True),
    Reach("all enemies", _("all enemies"), EVERYWHERE, on_enemies=True),
    SELF,
    Reach("all allies", _("all allies"), EVERYWHERE, subject=_("allies")),
    Reach("front allies", _("your front row"), FRONT, subject=_("front-row allies")),
    Reach("back allies", _("your back row"), BACK, subject=_("back-row allies")),
    Reach("one ally", _("one ally"), EVERYWHERE, picks=1),
)
ENEMY_REACHES = tuple(reach for reach in REACHES if reach.on_enemies)
ALLY_REACHES = tuple(reach for reach in REACHES if not reach.on_enemies)
LASTING_REACHES = tuple(reach for reach in REACHES if reach.subject)


@dataclass(frozen=True, eq=False, kw_only=True)
class Verb(Keyword):
    """What a skill or an optional ability does at once."""

    label: Message
    """Its name in a menu."""
    reaches: tuple[Reach, ...] = ALLY_REACHES


# Damage and healing may be 0, because a skill may be there for its added effect alone.
DAMAGE = Verb(
    "damage #",
    _("{n} damage to {whom}."),
    label=_("Damage"),
    spellings=("# damage", "#ダメージ", "ダメージ#"),
    least=0,
    reaches=ENEMY_REACHES,
)
HEAL = Verb(
    "heal #",
    _("Heals {whom} by {n}."),
    label=_("Heal"),
    spellings=("heal # HP", "#回復", "回復#", "HPを#回復"),
    least=0,
)
STARS = Verb(
    "stars #",
    ngettext("Gives {whom} {n} star.", "Gives {whom} {n} stars."),
    label=_("Give stars"),
    spellings=("give stars #", "★を与える#", "★を#つ増やす"),
    least=1,
    most=MOST_STARS,
    step=1,
)
BOOST = Verb(
    "boost #",
    _("This attack deals {n} more damage."),
    label=_("Boost an attack"),
    spellings=("攻撃を強化#",),
    reaches=(SELF,),
)
SKILL_VERBS = (DAMAGE, HEAL, STARS)
ABILITY_VERBS = (*SKILL_VERBS, BOOST)

HP_COST = Keyword("hp #", _("HP"), spellings=("# HP", "-# HP", "HP -#"))
STAR_COST = Keyword(
    "stars #",
    _("Stars"),
    spellings=("★#", "#★", "# star", "# stars", "star #", "★#消費"),
    least=1,
    most=MOST_STARS,
    step=1,
)
COSTS = (HP_COST, STAR_COST)


@dataclass(frozen=True, slots=True)
class Behaviour:
    """What a skill or an ability does: a verb with an amount, or else lasting powers."""

    reach: Reach
    verb: Verb | None = None
    amount: int = 0
    powers: Powers = NO_POWERS


@dataclass(frozen=True, slots=True, kw_only=True)
class Skill:
    """A printed skill, or one as an optional ability changes it."""

    number: int
    name: Name
    kind: str
    row: int
    stars: int
    """How many its user must have."""
    behaviour: Behaviour
    effect: Effect | None = None
    red: bool = False
    star_cost: int = 0
    hp_cost: int = 0
    spend_damage: bool = False
    with_ability: bool = False
    move: str = field(init=False)

    def __post_init__(self) -> None:
        set_fields(self, move=f"skill {self.number} ability" if self.with_ability else f"skill {self.number}")


@dataclass(frozen=True, slots=True, kw_only=True)
class Ability:
    name: Name
    optional: bool
    stars: int
    behaviour: Behaviour
    star_cost: int = 0
    hp_cost: int = 0

    @property
    def kind(self) -> str:
        return OPTIONAL if self.optional else AUTOMATIC

    def applied_to(self, skill: Skill) -> Skill | None:
        """The skill as it is when this ability is declared with it, if it can be."""
        if not self.optional:
            return None
        if self.behaviour.verb is BOOST and skill.behaviour.verb is DAMAGE:
            skill = replace(
                skill, behaviour=replace(skill.behaviour, amount=skill.behaviour.amount + self.behaviour.amount)
            )
        elif self.behaviour.verb is not BOOST and skill.kind == NORMAL:
            # The ability replaces the skill, and only the row that it needs still applies (T25).
            skill = replace(skill, name=self.name, behaviour=self.behaviour, stars=0, effect=None, red=False)
        else:
            return None
        star_cost = skill.star_cost + self.star_cost
        return replace(
            skill,
            with_ability=True,
            stars=max(skill.stars, self.stars, star_cost),
            star_cost=star_cost,
            hp_cost=self.hp_cost,
            spend_damage=skill.spend_damage or bool(self.star_cost or self.hp_cost),  # Paying makes it so (T22).
        )


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Character:
    id: str
    name: Name
    title: Name
    portrait: str
    attribute: str
    hp: int
    skills: tuple[Skill, ...]
    ability: Ability | None

    uses: FrozenDict[str, Skill] = field(init=False, repr=False)
    """Each skill, without and with the optional ability, by its move."""
    affordable: tuple[tuple[tuple[Skill, ...], ...], ...] = field(init=False, repr=False)
    """Those uses that the card's row and stars allow, by row and stars (T12)."""
    own_powers: tuple[Powers, ...] = field(init=False, repr=False)
    """What its automatic ability gives to itself alone, by stars (T21)."""
    team_ability: Ability | None = field(init=False, repr=False)
    """Its automatic ability, if that reaches allies."""

    def __post_init__(self) -> None:
        ability, counts = self.ability, range(MOST_STARS + 2)  # A fifth star stays until the card vanishes.
        changed = [ability.applied_to(skill) for skill in self.skills] if ability else []
        uses = FrozenDict({skill.move: skill for skill in (*self.skills, *changed) if skill})
        affordable = tuple(
            tuple(tuple(use for use in uses.values() if use.row == row and use.stars <= n) for n in counts)
            for row in (FRONT_ROW, BACK_ROW)
        )
        automatic = ability if ability and not ability.optional else None
        team_ability = automatic if automatic and automatic.behaviour.reach.squares else None
        own_powers = tuple(
            automatic.behaviour.powers if automatic and not team_ability and n >= automatic.stars else NO_POWERS
            for n in counts
        )
        set_fields(self, uses=uses, affordable=affordable, team_ability=team_ability, own_powers=own_powers)

    def skills_at(self, square: str) -> list[Skill]:
        """Those that are used from the row of that square."""
        return [skill for skill in self.skills if skill.row == ROW_OF[NAMES.index(square)]]

    def has_skills_at(self, square: str) -> bool:
        return bool(self.skills_at(square))

    def for_beginners(self) -> Character:
        """Without its ability and its round skills (T8). The skills that are left keep their numbers."""
        return replace(self, skills=tuple(skill for skill in self.skills if skill.kind != ROUND), ability=None)


@dataclass(frozen=True, eq=False, init=False, repr=False)
class CardSet:
    characters: tuple[Character, ...]
    """One for each row, even in a draft that repeats an id."""
    by_id: FrozenDict[str, Character]
    by_draw: FrozenDict[str, Character]
    draw_of: FrozenDict[str, str]
    position: FrozenDict[str, int]
    of_attribute: FrozenDict[str, tuple[str, ...]]

    def __init__(self, characters: Iterable[Character]) -> None:
        characters = tuple(characters)
        by_id = FrozenDict({card.id: card for card in characters})
        by_draw = FrozenDict({f"draw {card.id}": card for card in by_id.values()})
        of_attribute = {
            name: tuple(card.id for card in by_id.values() if card.attribute == name) for name in ATTRIBUTES
        }
        set_fields(
            self,
            characters=characters,
            by_id=by_id,
            by_draw=by_draw,
            draw_of=FrozenDict({card.id: draw for draw, card in by_draw.items()}),
            position=FrozenDict({card_id: position for position, card_id in enumerate(by_id)}),
            of_attribute=FrozenDict(of_attribute),
        )

    def __getitem__(self, card_id: str) -> Character:
        return self.by_id[card_id]

    def __iter__(self) -> Iterator[Character]:
        return iter(self.by_id.values())

    def in_order(self, ids: Iterable[str]) -> list[str]:
        return sorted(ids, key=self.position.__getitem__)

    @cached_property
    def for_beginners(self) -> CardSet:
        return CardSet(card.for_beginners() for card in self)
