"""How a card-set file describes a character. docs/cards.md is its manual."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, TypeVar

from fudaba.core.text import folded
from fudaba.formats.cardfile import MAX_ROWS, NAME_COLUMNS, CardFormat
from fudaba.formats.row import Row, Word, says_none
from fudaba.twinkle import cards
from fudaba.twinkle.cards import MOST_STARS, Ability, Behaviour, Character, Name, Skill
from fudaba.twinkle.cardtext import attribute_name, summary
from fudaba.twinkle.cells import ABILITY_PARTS, SKILL_NUMBERS, SKILL_PARTS, cells_of, effect_cell, unnamed
from fudaba.twinkle.effects import EFFECTS, Effect
from fudaba.twinkle.keywords import CHIP, MOST_POINTS, Clause, K
from fudaba.twinkle.locales import _
from fudaba.twinkle.powers import ROUND_TRAITS, TRAITS, Trait, powers_of
from fudaba.twinkle.squares import ROW_NAMES

if TYPE_CHECKING:
    from fudaba.formats.header import Headings

Read = TypeVar("Read")

HP_ALLOWED = range(CHIP, MOST_POINTS + 1, CHIP)
STARS_ALLOWED = range(MOST_STARS + 1)

_ATTRIBUTES = dict(zip((*cards.ATTRIBUTES, "アタック", "マジック", "トリック"), cards.ATTRIBUTES * 2, strict=True))
_KINDS = dict(zip((*cards.KINDS, "通常", "消費", "r効果"), cards.KINDS * 2, strict=True))
_ROWS = dict(zip((*ROW_NAMES, "前列", "後列"), (0, 1) * 2, strict=True))
_OPTIONAL = {"automatic": False, "optional": True, "自動": False, "選択": True}
_sound_cards: dict[tuple[object, ...], Character] = {}


@lru_cache(maxsize=1024)
def _phrase(text: str) -> str:
    """Words and numbers with one space between them, however they were joined."""
    return " ".join(re.findall(r"(?<!\w)[-−]?\d[\d.,]*|\d[\d.,]*|[^\s\d_,:+-]+", folded(text)))


def _word(row: Row, column: str) -> str:
    return _phrase(row.text(column))


def split_clauses(cell: str) -> list[str]:
    return [part.strip() for part in re.split(r"\band\b", folded(cell))]


def read_clause(row: Row, column: str, text: str, keywords: Iterable[K]) -> Clause[K]:
    """`text` is the cell or a part of it. If it is none of `keywords`, that is noted as a mistake in the column."""
    words = _phrase(text).split()
    numbers = [word for word in words if word[-1].isdecimal()]
    known = {keyword.phrase.replace("#", "N"): keyword for keyword in keywords}
    shape = " ".join("N" if word in numbers else word for word in words)
    keyword = row.look_up(column, shape if shape in known else " ".join(words), known)
    if shape not in known or keyword.amounts is None:
        return Clause(keyword)
    return Clause(keyword, row.whole_number(column, keyword.amounts, numbers[0]))


def in_both_colours(effects: Sequence[Effect]) -> dict[str, tuple[Effect, bool]]:
    """Each effect and whether it is red, by the cell that says so."""
    return {effect_cell(effect, red=red): (effect, red) for red in (False, True) for effect in effects}


def _name(row: Row, prefix: str) -> Name:
    return Name(row.name(f"{prefix}_ja"), row.name(f"{prefix}_en"))


def _portrait(row: Row) -> str:
    cell = folded(row.text("portrait"))
    return "" if row.strict and says_none(cell) else cell.replace(" ", "-")


def _reach(row: Row, prefix: str, reaches: Iterable[cards.Reach]) -> cards.Reach:
    known = {reach.phrase: reach for reach in reaches}
    default = cards.SELF.phrase if cards.SELF.phrase in known else ""
    return row.look_up(f"{prefix}_target", _word(row, f"{prefix}_target") or default, known)


def _behaviour(row: Row, prefix: str, verbs: Iterable[cards.Verb]) -> Behaviour:
    column = f"{prefix}_does"
    verb, amount = read_clause(row, column, row.text(column), verbs)
    if column in row.mistaken:  # The verb may be a guess, so do not hold the target to it.
        return Behaviour(_reach(row, prefix, cards.REACHES), verb, CHIP)
    return Behaviour(_reach(row, prefix, verb.reaches), verb, amount)


def _lasting_behaviour(row: Row, prefix: str, known: Sequence[Trait]) -> Behaviour:
    column = f"{prefix}_does"
    traits = []
    for part in split_clauses(row.text(column)):
        traits.append(read_clause(row, column, part, known))
        if column in row.mistaken:
            break
    return Behaviour(_reach(row, prefix, cards.LASTING_REACHES), powers=powers_of(traits))


def _by_kind(row: Row, column: str, kinds: Mapping[str, Word], read: Callable[[Row, Word], Read]) -> Read:
    """If the kind is mistaken, the other cells are read as of the kind that fits them best, so as not to be blamed."""

    def mistakes(kind: Word) -> int:
        trial = Row(row.number, row.cells, [], row.strict, hints=False)
        read(trial, kind)
        return len(trial.mistaken)

    kind = row.look_up(column, _word(row, column), kinds)
    return read(row, min(dict.fromkeys(kinds.values()), key=mistakes) if column in row.mistaken else kind)


def _effect(row: Row, prefix: str, behaviour: Behaviour) -> tuple[Effect | None, bool]:
    column = f"{prefix}_effect"
    if not row.text(column):
        return None, False
    if not behaviour.verb:
        row.complain(column, _("a round skill has no added effect."))
        return None, False
    if row.mistaken & {f"{prefix}_does", f"{prefix}_target"}:  # The reach may be a guess, so any effect will do.
        return row.look_up(column, _word(row, column), in_both_colours(list(EFFECTS.values())))
    return row.look_up(column, _word(row, column), in_both_colours(behaviour.reach.effects))


def _skill(row: Row, number: int) -> Skill | None:
    prefix = f"skill{number}"
    if not any(row.text(f"{prefix}_{part}") for part in SKILL_PARTS):
        return None
    return _by_kind(row, f"{prefix}_kind", _KINDS, partial(_skill_of_kind, number))


def _skill_of_kind(number: int, row: Row, kind: str) -> Skill:
    prefix = f"skill{number}"
    stars = row.whole_number(f"{prefix}_stars", STARS_ALLOWED)
    if kind == cards.ROUND:
        behaviour = _lasting_behaviour(row, prefix, ROUND_TRAITS)
    else:
        behaviour = _behaviour(row, prefix, cards.SKILL_VERBS)
    effect, red = _effect(row, prefix, behaviour)
    name = _name(row, prefix)
    return Skill(
        number=number,
        name=name if name != Name() else unnamed(number),
        kind=kind,
        row=row.look_up(f"{prefix}_row", _word(row, f"{prefix}_row"), _ROWS),
        stars=stars,
        behaviour=behaviour,
        effect=effect,
        red=red,
        star_cost=stars if kind == cards.SPEND else 0,
        spend_damage=kind == cards.SPEND,
    )


def _ability(row: Row) -> Ability | None:
    if not any(row.text(f"ability_{part}") for part in ABILITY_PARTS):
        return None
    return _by_kind(row, "ability_kind", _OPTIONAL, _ability_of_kind)


def _ability_of_kind(row: Row, optional: bool) -> Ability:
    cost, amount = None, 0
    if row.text("ability_cost") and optional:
        cost, amount = read_clause(row, "ability_cost", row.text("ability_cost"), cards.COSTS)
    elif row.text("ability_cost"):
        row.complain("ability_cost", _("only an optional ability has a cost."))
    name = _name(row, "ability")
    return Ability(
        name=name if name != Name() else unnamed(),
        optional=optional,
        stars=row.whole_number("ability_stars", STARS_ALLOWED),
        behaviour=_behaviour(row, "ability", cards.ABILITY_VERBS)
        if optional
        else _lasting_behaviour(row, "ability", TRAITS),
        star_cost=amount if cost is cards.STAR_COST else 0,
        hp_cost=amount if cost is cards.HP_COST else 0,
    )


def character(row: Row) -> Character:
    card = Character(
        id=row.id,
        name=Name(row.text("name_ja"), row.text("name_en")),
        title=_name(row, "title"),
        portrait=_portrait(row),
        attribute=row.look_up("attribute", _word(row, "attribute"), _ATTRIBUTES),
        hp=row.whole_number("hp", HP_ALLOWED),
        skills=tuple(filter(None, (_skill(row, number) for number in SKILL_NUMBERS))),
        ability=_ability(row),
    )
    if not re.fullmatch(r"[a-z0-9-]{0,60}", card.portrait):
        row.complain("portrait", _("a portrait is the name of an icon, such as wolf-head, or is left empty."))
    if all(skill.kind == cards.ROUND for skill in card.skills):
        kinds = [f"skill{number}_kind" for number in SKILL_NUMBERS]
        blamed = next((column for column in kinds if column in row.mistaken), kinds[0])
        row.complain(blamed, _("a card needs a normal or a spend skill."))
    elif not row.mistaken - set(NAME_COLUMNS) and card.ability and card.ability.optional:
        _check_usable(row, card)
    return card


def _check_usable(row: Row, card: Character) -> None:
    needs = [use.stars for use in card.uses.values() if use.with_ability]
    if not needs:
        row.complain(
            "ability_does",
            _(
                "this ability fits none of the card's skills. A boost needs an attack, and "
                "any other ability needs a normal skill."
            ),
        )
    elif row.strict and min(needs) > MOST_STARS:
        problem = _(
            "this ability fits no skill: with the skill's own cost it needs {n} stars, and a card holds {most}.",
            n=min(needs),
            most=MOST_STARS,
        )
        row.complain("ability_cost", problem)


def _in_any_spelling(row: Row) -> Character:
    """Most rows are in the usual words, and for them the printed ones are not even loaded."""
    trial = Row(row.number, row.cells, [], row.strict, hints=False)
    card = character(trial)
    if all(column.endswith(("_ja", "_en")) for column in trial.mistaken):  # Names have no other spelling.
        for mistake in trial.problems:
            row.complain(mistake.column, mistake.cause)
        return card
    from fudaba.twinkle.printed import in_usual_words

    return character(in_usual_words(row))


def _cached(row: Row) -> Character:
    """Cards are kept, so that changing one card of a large set does not read all the others again."""
    key = (row.strict, *row.cells.items())
    card = _sound_cards.get(key) or _in_any_spelling(row)
    if len(_sound_cards) > 2 * MAX_ROWS:
        _sound_cards.clear()
    if not row.mistaken:
        _sound_cards[key] = card
    return card


def _flaws(card_set: cards.CardSet) -> Iterator[str]:
    for name, ids in card_set.of_attribute.items():
        if len(ids) < cards.PER_ATTRIBUTE:
            yield _(
                "A deck needs {size} {attribute} cards, but this set has {n}.",
                size=cards.PER_ATTRIBUTE,
                attribute=attribute_name(name),
                n=len(ids),
            )


def _headings() -> Headings:
    from fudaba.twinkle.headings import HEADINGS

    return HEADINGS


BUILT_IN, FIRST_EDITION = "starlight-2", "starlight"
ZODIAC = "zodiac"

CARD_FORMAT = CardFormat(
    package="fudaba.twinkle",
    built_in=(BUILT_IN, FIRST_EDITION, ZODIAC),
    extends={ZODIAC: "starlight-2"},
    titles=lambda: {FIRST_EDITION: _("Starlight"), ZODIAC: _("Zodiac")},
    columns=(
        *("title_ja", "title_en", "portrait", "attribute", "hp"),
        *(f"skill{number}_{part}" for number in SKILL_NUMBERS for part in SKILL_PARTS),
        *(f"ability_{part}" for part in ABILITY_PARTS),
    ),
    required=("attribute", "hp", "skill1_kind", "skill1_row", "skill1_stars", "skill1_does"),
    headings=_headings,
    most_copies=1,
    parse=lambda rows: cards.CardSet(map(_cached, rows)),
    flaws=_flaws,
    cells=lambda card_set: map(cells_of, card_set.characters),
    describe=lambda card_set: [f"{card.id}  {summary(card)}" for card in card_set],
)
