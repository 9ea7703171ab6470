"""A card as it stands on the field, with what it threatens and what would defeat it, worked out once."""

from collections.abc import Iterable
from functools import lru_cache
from statistics import median_low

from fudaba.twinkle.cards import CHIP, DAMAGE, MOST_STARS, ONE_FRONT, CardSet, Character, Skill
from fudaba.twinkle.options import Options
from fudaba.twinkle.powers import Powers
from fudaba.twinkle.squares import BACK, BACK_ROW, FRONT, FRONT_ROW

_HP_FOR_A_UNIT = 35
_FIGHTERS_KEPT = 20_000

_UNSCREENED = 2
"""Besides the two rows: the back row, as an attack on one front enemy finds it when the front is empty."""
_HARDEST = 100
"""In chips. No card has so much HP."""


@lru_cache(maxsize=8)
def unit_of(cards: CardSet) -> int:
    """The HP that is to this set what 10 is to ours, so that a set in hundreds is judged like one in tens."""
    return CHIP * max(1, median_low(card.hp for card in cards) // _HP_FOR_A_UNIT)


def _blow(place: int, spend_damage: bool, chips: int) -> int:
    """A set of blows is an integer, with a bit for each place, kind of damage and amount."""
    return 1 << ((2 * place + spend_damage) * (_HARDEST + 1) + min(chips, _HARDEST))


def _blows_from(place: int, spend_damage: bool, least: int) -> int:
    if least > _HARDEST * CHIP:
        return 0
    return 2 * _blow(place, spend_damage, _HARDEST) - _blow(place, spend_damage, max(1, least // CHIP))


class Fighter:
    """Pairs are for a defending side that has a front row, and for one that has none."""

    __slots__ = (
        *("card", "row", "hp", "stars", "powers", "unit", "options"),
        *("blows", "blows_later", "to_front", "to_back", "lethal", "toughness"),
    )

    def __init__(
        self, card: Character, row: int, hp: int, stars: int, powers: Powers, unit: int, options: Options
    ) -> None:
        self.card, self.row, self.hp, self.stars, self.powers = card, row, hp, stars, powers
        self.unit, self.options = unit, options
        now, later = card.affordable[row][stars], card.affordable[row][min(self.next_stars, MOST_STARS)]
        self.blows, (self.to_front, to_back, unscreened) = _attacks(now, powers)
        self.to_back = to_back, max(to_back, unscreened)
        self.blows_later = _attacks(later, powers)[0]
        self.lethal = self._lethal(row), self._lethal(row) | self._lethal(_UNSCREENED)
        self.toughness = float("inf") if powers.hidden else hp + 2 * min(powers.guard)
        """About how much damage several attacks would need between them."""

    @property
    def next_stars(self) -> int:
        return self.stars + 1 + self.powers.extra_stars

    def _lethal(self, place: int) -> int:
        if self.powers.hidden:
            return 0
        return sum(_blows_from(place, spend, self.hp + self.powers.guard[spend]) for spend in (False, True))


def _attacks(uses: Iterable[Skill], powers: Powers) -> tuple[int, list[int]]:
    """The blows that these could deal, and the hardest in each place."""
    blows, hardest = 0, [0, 0, 0]
    for use in uses:
        reach, amount = use.behaviour.reach, use.behaviour.amount + powers.boost[use.spend_damage]
        reached = {FRONT_ROW: reach.squares & FRONT, BACK_ROW: reach.squares & BACK, _UNSCREENED: reach is ONE_FRONT}
        for place in reached:
            if use.behaviour.verb is DAMAGE and reached[place]:
                blows |= _blow(place, use.spend_damage, amount // CHIP)
                hardest[place] = max(hardest[place], amount)
    return blows, hardest


class Fighters(dict[tuple[Character, int, int, int, Powers], Fighter]):
    """By card, row, HP, stars and powers."""

    def __init__(self, cards: CardSet, options: Options) -> None:
        self._unit, self._options = unit_of(cards), options

    def __missing__(self, key: tuple[Character, int, int, int, Powers]) -> Fighter:
        if len(self) >= _FIGHTERS_KEPT:
            self.clear()
        fighter = self[key] = Fighter(*key, self._unit, self._options)
        return fighter


fighters_in = lru_cache(maxsize=4)(Fighters)
