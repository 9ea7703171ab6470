"""What automatic abilities and round skills do: the traits that a card may state, and their sum on one card."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from fudaba.twinkle.effects import ENEMY_EFFECTS, Effect
from fudaba.twinkle.keywords import Clause, Keyword
from fudaba.twinkle.locales import Message as _
from fudaba.twinkle.locales import Message as ngettext

BLOCKED = 1_000_000
"""A reduction that no bonuses can outweigh."""


@dataclass(frozen=True, slots=True, eq=False)
class Powers:
    """What the rules consult. Pairs are for normal and for spend damage."""

    traits: tuple[Clause[Trait], ...] = ()
    boost: tuple[int, int] = (0, 0)
    boost_vs_status: int = 0
    guard: tuple[int, int] = (0, 0)
    immune: frozenset[Effect] = frozenset()
    hidden: bool = False
    rooted: bool = False
    unhealable: bool = False
    extra_stars: int = 0
    regeneration: int = 0


NO_POWERS = Powers()


def powers_of(traits: Iterable[Clause[Trait]]) -> Powers:
    traits = tuple(traits)
    given = [(trait.gives, amount or 1) for trait, amount in traits]
    return Powers(
        traits=traits,
        boost=(sum(n * each.boost[0] for each, n in given), sum(n * each.boost[1] for each, n in given)),
        boost_vs_status=sum(n * each.boost_vs_status for each, n in given),
        guard=(sum(n * each.guard[0] for each, n in given), sum(n * each.guard[1] for each, n in given)),
        immune=frozenset(effect for each, n in given for effect in each.immune),
        hidden=any(each.hidden for each, n in given),
        rooted=any(each.rooted for each, n in given),
        unhealable=any(each.unhealable for each, n in given),
        extra_stars=sum(n * each.extra_stars for each, n in given),
        regeneration=sum(n * each.regeneration for each, n in given),
    )


@lru_cache(maxsize=4096)
def combined(first: Powers, second: Powers) -> Powers:
    return powers_of(first.traits + second.traits)


@dataclass(frozen=True, eq=False)
class Trait(Keyword):
    """Its text has no subject, so that several traits can share one."""

    gives: Powers
    """If the trait takes a number, these are multiplied by it."""

    def said_of(self, amount: int, *, several: bool = False) -> str:
        """The verb agrees with the number of cards, whatever the amount."""
        return self.text.agreeing(2 if several else 1, n=amount)


GUARD = Trait(
    "guard #", ngettext("takes {n} less damage from attacks", "take {n} less damage from attacks"), Powers(guard=(1, 1))
)
ROUND_TRAITS = (
    Trait("boost #", ngettext("deals {n} more damage", "deal {n} more damage"), Powers(boost=(1, 1))),
    Trait(
        "boost # normal",
        ngettext("deals {n} more damage with normal skills", "deal {n} more damage with normal skills"),
        Powers(boost=(1, 0)),
    ),
    Trait(
        "boost # spend",
        ngettext("deals {n} more damage with spend skills", "deal {n} more damage with spend skills"),
        Powers(boost=(0, 1)),
    ),
    Trait(
        "boost # vs status",
        ngettext("deals {n} more damage to Sick or Locked enemies", "deal {n} more damage to Sick or Locked enemies"),
        Powers(boost_vs_status=1),
    ),
    GUARD,
    Trait(
        "guard # normal",
        ngettext("takes {n} less damage from normal skills", "take {n} less damage from normal skills"),
        Powers(guard=(1, 0)),
    ),
    Trait(
        "guard # spend",
        ngettext("takes {n} less damage from spend skills", "take {n} less damage from spend skills"),
        Powers(guard=(0, 1)),
    ),
    Trait(
        "block normal",
        ngettext("takes no damage from normal skills", "take no damage from normal skills"),
        Powers(guard=(BLOCKED, 0)),
    ),
    Trait(
        "block spend",
        ngettext("takes no damage from spend skills", "take no damage from spend skills"),
        Powers(guard=(0, BLOCKED)),
    ),
    Trait(
        "expose #",
        ngettext("takes {n} more damage from attacks", "take {n} more damage from attacks"),
        Powers(guard=(-1, -1)),
    ),
    *(
        Trait(f"immune {effect.phrase}", effect.immunity, Powers(immune=frozenset([effect])))
        for effect in ENEMY_EFFECTS
        if effect.immunity
    ),
    Trait(
        "immune all",
        ngettext("is immune to enemies' added effects", "are immune to enemies' added effects"),
        Powers(immune=frozenset(ENEMY_EFFECTS)),
    ),
    Trait("hidden", _("cannot be targeted by enemy skills"), Powers(hidden=True)),
    Trait("rooted", ngettext("cannot move on its own", "cannot move on their own"), Powers(rooted=True)),
    Trait("no healing", _("cannot be healed"), Powers(unhealable=True)),
)
"""Those that a round skill may have, as well as an ability."""
TRAITS = (
    *ROUND_TRAITS,
    # These work as a round starts, when no round skill is left.
    Trait(
        "extra star", ngettext("gains an extra star each round", "gain an extra star each round"), Powers(extra_stars=1)
    ),
    Trait(
        "regenerate #",
        ngettext("recovers {n} HP at the start of each round", "recover {n} HP at the start of each round"),
        Powers(regeneration=1),
    ),
)
