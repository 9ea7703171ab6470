"""What automatic abilities and round skills do: traits as a card states them, and their sum on one card."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

ENEMY_EFFECTS = ("move", "swap", "lose star", "gain star", "sick", "lock")  # T20
MOVE, SWAP, LOSE_STAR, GAIN_STAR, SICK, LOCK = ENEMY_EFFECTS
CURE = "cure"

BLOCKED = 1_000_000
"""A reduction that no bonuses can outweigh."""

ROUND_TRAITS = (
    *("boost #", "boost # normal", "boost # spend", "boost # vs status"),
    *("guard #", "guard # normal", "guard # spend", "block normal", "block spend", "expose #"),
    *(f"immune {effect}" for effect in (*ENEMY_EFFECTS, "all")),
    *("hidden", "rooted", "no healing"),
)
TRAITS = (*ROUND_TRAITS, "extra star", "regenerate #")
"""The last two work as a round starts, when no round skill is left."""


class Trait(NamedTuple):
    phrase: str
    amount: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Powers:
    """Pairs are for normal and for spend damage."""

    traits: tuple[Trait, ...]
    boost: tuple[int, int]
    boost_vs_status: int
    guard: tuple[int, int]
    immune: frozenset[str]
    hidden: bool
    rooted: bool
    unhealable: bool
    extra_stars: int
    regeneration: int


def powers_of(traits: Iterable[Trait]) -> Powers:
    traits = tuple(traits)
    phrases = [trait.phrase for trait in traits]

    def total(*wanted: str) -> int:
        return sum(trait.amount for trait in traits if trait.phrase in wanted)

    def guard(kind: str) -> int:
        return total("guard #", f"guard # {kind}") - total("expose #") + BLOCKED * (f"block {kind}" in phrases)

    return Powers(
        traits=traits,
        boost=(total("boost #", "boost # normal"), total("boost #", "boost # spend")),
        boost_vs_status=total("boost # vs status"),
        guard=(guard("normal"), guard("spend")),
        immune=frozenset(each for each in ENEMY_EFFECTS if f"immune {each}" in phrases or "immune all" in phrases),
        hidden="hidden" in phrases,
        rooted="rooted" in phrases,
        unhealable="no healing" in phrases,
        extra_stars=phrases.count("extra star"),
        regeneration=total("regenerate #"),
    )


NO_POWERS = powers_of(())


@lru_cache(maxsize=4096)
def combined(first: Powers, second: Powers) -> Powers:
    return powers_of(first.traits + second.traits)  # T23
