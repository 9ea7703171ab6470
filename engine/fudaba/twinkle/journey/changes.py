"""The ways in which a gift or a twist changes a card. A data file writes them like “hp 10 and trait guard 10”."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache

from fudaba.formats.row import Row
from fudaba.twinkle.cards import (
    CHIP,
    DAMAGE,
    ONE_FRONT,
    REACHES,
    SELF,
    SPEND,
    Ability,
    Behaviour,
    Character,
    Name,
    Skill,
)
from fudaba.twinkle.cells import cells_of
from fudaba.twinkle.effects import EFFECTS, LOCK
from fudaba.twinkle.keywords import Clause
from fudaba.twinkle.powers import TRAITS, powers_of
from fudaba.twinkle.vocabulary import read_clause, split_clauses

Change = Callable[[Character, str, Name], Character]
"""It is given the words that follow its own, and a name for any ability that it makes."""

_REACH = {reach.phrase: reach for reach in REACHES}


def changed(card: Character, changes: str, name: Name) -> Character:
    for clause in split_clauses(changes):
        verb, _space, words = clause.partition(" ")
        card = _CHANGES[verb](card, words, name)
    return card


@lru_cache(maxsize=2048)
def fits(card: Character, changes: str) -> bool:
    """Whether every one of the changes would do something to the card."""
    return all(cells_of(changed(card, clause, Name())) != cells_of(card) for clause in split_clauses(changes))


def _of_attacks(change: Callable[[Skill, str], Skill]) -> Change:
    """A skill that is there only for its added effect does not count as an attack."""

    def of_card(card: Character, words: str, name: Name) -> Character:
        def of_skill(skill: Skill) -> Skill:
            return change(skill, words) if skill.behaviour.verb is DAMAGE and skill.behaviour.amount else skill

        ability = card.ability
        if ability and ability.behaviour.verb is DAMAGE:  # It is an attack too, but can have no added effect (T25).
            as_skill = replace(card.skills[0], behaviour=ability.behaviour)
            ability = replace(ability, behaviour=of_skill(as_skill).behaviour)
        return replace(card, skills=tuple(map(of_skill, card.skills)), ability=ability)

    return of_card


def _is_on_one(skill: Skill) -> bool:
    return skill.behaviour.reach.picks == 1


def _reaching(skill: Skill, phrase: str) -> Skill:
    return replace(skill, behaviour=replace(skill.behaviour, reach=_REACH[phrase]))


def _harder(skill: Skill, points: str) -> Skill:
    return replace(skill, behaviour=replace(skill.behaviour, amount=skill.behaviour.amount + int(points)))


def _harder_on_one(skill: Skill, points: str) -> Skill:
    return _harder(skill, points) if _is_on_one(skill) else skill


def _doubled(skill: Skill, words: str) -> Skill:
    return _reaching(skill, "any 2") if _is_on_one(skill) else skill


def _aimed(skill: Skill, words: str) -> Skill:
    return _reaching(skill, "any 1") if skill.behaviour.reach is ONE_FRONT else skill


def _flooding(skill: Skill, words: str) -> Skill:
    return _reaching(skill, "front row") if skill.behaviour.reach is ONE_FRONT else skill


def _with_effect(skill: Skill, phrase: str) -> Skill:
    return skill if skill.effect else replace(skill, effect=EFFECTS[phrase])


def _binding(skill: Skill, words: str) -> Skill:
    return replace(skill, effect=LOCK, red=False) if skill.kind == SPEND and _is_on_one(skill) else skill


def _cheaper(card: Character, stars: str, name: Name) -> Character:
    def discounted(skill: Skill) -> Skill:
        cost = max(1, skill.stars - int(stars))
        return replace(skill, stars=cost, star_cost=cost) if skill.kind == SPEND else skill

    return replace(card, skills=tuple(map(discounted, card.skills)))


def _tougher(card: Character, points: str, name: Name) -> Character:
    return replace(card, hp=max(CHIP, card.hp + int(points)))


def _levelled(card: Character, hp: str, name: Name) -> Character:
    return replace(card, hp=int(hp))


def _with_trait(card: Character, phrase: str, name: Name) -> Character:
    """A card has only one ability, so the trait can join it only if that is always on, and for the card alone."""
    ability = card.ability or Ability(name=name, optional=False, stars=0, behaviour=Behaviour(SELF))
    if ability.optional or ability.stars or ability.behaviour.reach is not SELF:
        return card
    added = read_clause(Row(0, {}, []), "", phrase, TRAITS)
    if added.keyword.gives.regeneration and ability.behaviour.powers.unhealable:
        return card
    amounts = dict(ability.behaviour.powers.traits)
    amounts[added.keyword] = amounts.get(added.keyword, 0) + added.amount
    powers = powers_of(Clause(trait, amount) for trait, amount in amounts.items())
    return replace(card, ability=replace(ability, behaviour=Behaviour(SELF, powers=powers)))


_CHANGES: Mapping[str, Change] = {
    "hp": _tougher,
    "level": _levelled,
    "trait": _with_trait,
    "cheaper": _cheaper,
    "damage": _of_attacks(_harder),
    "single": _of_attacks(_harder_on_one),
    "double": _of_attacks(_doubled),
    "aim": _of_attacks(_aimed),
    "flood": _of_attacks(_flooding),
    "effect": _of_attacks(_with_effect),
    "bind": _of_attacks(_binding),
}
