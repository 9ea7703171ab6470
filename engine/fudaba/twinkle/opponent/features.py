"""A battle between actions as the network sees it, from the side that is to move.

No feature names a card: a card is its HP, stars and chips, what its skills could do, and the powers that it has.
The decks are left out, so both seats may know all of it. The weights are stored under the features' names,
so rewording a name needs new training.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from fudaba.opponents.network import Part
from fudaba.twinkle.cards import CHIP, DAMAGE, MOST_STARS, ONE_FRONT, Character, Skill
from fudaba.twinkle.field import Field
from fudaba.twinkle.opponent.material import strength
from fudaba.twinkle.powers import Powers
from fudaba.twinkle.squares import BACK, FRONT, NAMES, ROW_OF, SIDES, SQUARES_IN, other_row

# Five groups of squares lie side by side in one integer, so that one shift gives all five flags of a card.
# A card is free if the square in its other row is empty, and paired if it could trade places with a card there.
_READY, _SICK, _LOCKED, _FREE, _PAIRED = (1 << (len(NAMES) * group) for group in range(5))
_FLAGS = _READY | _SICK | _LOCKED | _FREE | _PAIRED

_SAFE, _IN_REACH, _FALLS_TO_ALL, _FALLS_TO_ONE = range(4)
"""What the enemies that have yet to act could do to a card."""


class _Rulings(NamedTuple):
    """The options that change what a card is worth. A tuple is much quicker to hash than `Options`."""

    fifth_star: str
    status_lasts: str
    step_cost: int


def position(field: Field) -> list[Part]:
    """Each part is a function below with its arguments. They are plain tuples because search makes so many."""
    mover, occupied, ready, options = field.to_move, field.occupied, field.ready, field.options
    at, hp, stars, powers_at = field.at, field.hp, field.stars, field.powers
    own, foes = occupied & SIDES[mover], occupied & SIDES[1 - mover]
    powers = {square: powers_at(square) for square in SQUARES_IN[occupied]}
    all_flags = (ready * _READY) | (field.sick * _SICK) | (field.locked * _LOCKED) | (other_row(~occupied) * _FREE)
    if options.trade_places:  # Rooted allies are rare, so it does not pay to look for them here.
        all_flags |= other_row(occupied & ~field.locked) * _PAIRED
    able = ready & ~field.locked
    rulings = _Rulings(options.fifth_star, options.status_lasts, options.step_cost)
    cards, foe_cards = own.bit_count(), foes.bit_count()
    fallen, felled = len(field.graves[mover]), len(field.graves[1 - mover])
    parts: list[Part] = [
        (_card_counts, fallen, felled, cards, foe_cards, field.round == 0, options.summon_ready, options.summon_stars),
        (_turns_left, (own & ready).bit_count(), (foes & ready).bit_count(), field.lead == mover, field.drawing),
        (_room, cards, foe_cards, options.make_room),
    ]
    for who, side, enemies in (("own", own, foes), ("foe", foes, own)):
        hardest_front = hardest_back = all_front = all_back = 0
        has_front_row = bool(side & FRONT)
        for square in SQUARES_IN[enemies & able]:
            front, back = _most_damage(at[square], ROW_OF[square], stars[square], powers[square], has_front_row)
            all_front += front
            all_back += back
            if front > hardest_front:
                hardest_front = front
            if back > hardest_back:
                hardest_back = back
        for square in SQUARES_IN[side]:
            row, left, flags = ROW_OF[square], hp[square], (all_flags >> square) & _FLAGS
            hardest, in_all = (hardest_back, all_back) if row else (hardest_front, all_front)
            if left <= in_all:
                danger = _FALLS_TO_ONE if left <= hardest else _FALLS_TO_ALL
            else:
                danger = _IN_REACH if in_all else _SAFE
            parts.append((_card, who, at[square], row, left, stars[square], flags, powers[square], danger, rulings))
    return parts


@lru_cache(maxsize=1 << 13)
def _most_damage(card: Character, row: int, stars: int, powers: Powers, has_front_row: bool) -> tuple[int, int]:
    """The most that the card could do to one enemy in the front row, and to one in the back."""
    front = back = 0
    for use in card.affordable[row][stars]:
        if use.behaviour.verb is DAMAGE:
            amount, reach = use.behaviour.amount + powers.boost[use.spend_damage], use.behaviour.reach
            if reach.squares & FRONT:
                front = max(front, amount)
            if reach.squares & BACK or (reach is ONE_FRONT and not has_front_row):
                back = max(back, amount)
    return front, back


def _card_counts(
    fallen: int, felled: int, own: int, foes: int, opening: bool, ready: bool, stars: int
) -> Iterator[str]:
    yield f"fallen {fallen}"
    yield f"felled {felled}"
    yield f"lead {felled - fallen} stage {max(fallen, felled) // 2}"
    for who, count in (("own", own), ("foe", foes)):
        yield f"{who} cards {count} opening {opening}"
        yield f"{who} summons ready {ready} cards {count}"
        yield f"{who} summons with {stars} room {count < 5}"


def _room(own: int, foes: int, make_room: bool) -> Iterator[str]:
    if make_room:
        yield f"own makes room with cards {own}"
        yield f"foe makes room with cards {foes}"


def _turns_left(own: int, foes: int, leads: bool, summons: bool) -> Iterator[str]:
    yield f"own ready {own} summons {summons}"
    yield f"foe ready {foes}"
    yield f"ready {min(own, 3)} to {min(foes, 3)} leads {leads}"


def _card(
    who: str,
    card: Character,
    row: int,
    hp: int,
    stars: int,
    flags: int,
    powers: Powers,
    danger: int,
    rulings: _Rulings,
) -> Iterator[str | Part]:
    fifth_star, status_lasts, step_cost = rulings
    ready, locked = bool(flags & _READY), bool(flags & _LOCKED)
    health = min(hp // CHIP, 8)
    hp_band = min(2, (hp - CHIP) // 20)
    next_stars = stars + 1 + powers.extra_stars
    yield f"{who} hp {health} row {row}"
    yield f"{who} hp {health} ready {ready}"
    yield f"{who} danger {danger} ready {ready} row {row}"
    yield f"{who} stars {stars} ready {ready}"
    if fifth_star == "vanish" and next_stars >= MOST_STARS:
        yield f"{who} fading {next_stars > MOST_STARS} can spend {ready and not locked} vigour {hp_band}"
    if flags & _SICK:
        yield f"{who} sick hp {min(health, 4)} ready {ready} until {status_lasts}"
    yield (_traits, who, row, powers, hp_band)
    if locked:
        yield f"{who} locked vigour {hp_band} ready {ready} until {status_lasts}"
        return
    yield (_skills, f"{who} later", f"vigour {hp_band}", card, row, min(next_stars, MOST_STARS))
    if ready:
        yield (_skills, f"{who} now", f"doomed {danger == _FALLS_TO_ONE}", card, row, stars)
    can_change_row = flags & (_FREE | _PAIRED) and not powers.rooted and stars >= step_cost
    yield (_choice_of_row, who, card, row, stars - step_cost if can_change_row else None, ready, bool(flags & _PAIRED))


def _traits(who: str, row: int, powers: Powers, hp_band: int) -> Iterator[str]:
    for trait, amount in powers.traits:
        yield f"{who} {trait.phrase} {min(amount, 20)}"
    if powers.hidden or max(powers.guard) > 0:
        yield f"{who} tough row {row} vigour {hp_band}"


def _skills(when: str, condition: str, card: Character, row: int, stars: int) -> Iterator[str]:
    uses = card.affordable[row][stars]
    yield f"{when} {condition} punch {_grade(uses)}"
    yield f"{when} free punch {_grade(use for use in uses if not (use.star_cost or use.hp_cost))}"
    yield from dict.fromkeys(f"{when} {text}" for use in uses for text in _skill(use))


def _skill(use: Skill) -> Iterator[str]:
    behaviour = use.behaviour
    if behaviour.verb is None:
        yield from (f"round {trait.phrase.split()[0]}" for trait, _amount in behaviour.powers.traits)
    elif behaviour.verb is DAMAGE:
        yield f"{behaviour.reach.phrase} {min(behaviour.amount, 40)}"
    else:
        yield f"{behaviour.verb.phrase} many {behaviour.reach.squares != 0 and not behaviour.reach.picks}"
    if use.effect:
        yield f"{use.effect.phrase} red {use.red}"


def _choice_of_row(
    who: str, card: Character, row: int, stars_if_moved: int | None, ready: bool, by_trade: bool
) -> Iterator[str]:
    """Whether the card is in the row that suits it, and could change."""
    here, there = (_grade(card.affordable[each][MOST_STARS - 1]) for each in (row, 1 - row))
    yield f"{who} at best {here}"
    gain = max(-2, min(3, there - here))
    yield f"{who} other row better by {gain} can move {stars_if_moved is not None}"
    if by_trade:
        yield f"{who} trade gains {gain} row {row} can move {stars_if_moved is not None}"
    if ready and stars_if_moved is not None:
        yield f"{who} punch after a step {_grade(card.affordable[1 - row][stars_if_moved])}"


def _grade(uses: Iterable[Skill]) -> int:
    """The strength of the best of them, to the nearest 10 and at most 70, in tens."""
    return min(7, (max([0, *map(strength, uses)]) + 5) // CHIP)
