"""A battle between actions as the network sees it, from the side that is to move.

No feature names a card: a card is its HP, stars and chips, what its skills could do, and the powers that it has.
Amounts are in the set's own unit, and capped, so any set gives features that training has met.
The decks are left out, so both seats may know all of it. The weights are stored under the features' names,
so rewording a name needs new training.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from math import log

from fudaba.opponents.network import Input, Part, counted
from fudaba.twinkle.cards import DAMAGE, MOST_STARS, Character, Skill
from fudaba.twinkle.field import Field
from fudaba.twinkle.opponent.fighters import Fighter, fighters_in
from fudaba.twinkle.opponent.material import strength
from fudaba.twinkle.powers import Powers
from fudaba.twinkle.squares import FRONT, NAMES, ROW_OF, SIDE_OF, SIDES, SQUARES_IN, other_row
from fudaba.twinkle.turns import FALLEN_TO_WIN

# Five groups of squares lie side by side in one integer, so that one shift gives all five flags of a card.
# A card is free if the square in its other row is empty, and paired if it could trade places with a card there.
_READY, _SICK, _LOCKED, _FREE, _PAIRED = (1 << (len(NAMES) * group) for group in range(5))
_FLAGS = _READY | _SICK | _LOCKED | _FREE | _PAIRED

_SAFE, _IN_REACH, _FALLS_TO_ALL, _FALLS_TO_ONE = range(4)
"""What the enemies that have yet to act could do to a card."""

_HEALTH = (0, 1, 2, 3, 4, 5, 6, 7, 9, 13, 22)
"""The most HP of each grade of health, in units."""
_WORTH_OF_HP, _WORTH_OF_A_FALL = 0.3, 0.7
"""In log-odds, before the network corrects them."""


def position(field: Field) -> list[Part]:
    """Each part is a function below with its arguments. They are plain tuples because search makes so many."""
    mover, occupied, ready, options = field.to_move, field.occupied, field.ready, field.options
    own, foes, able = occupied & SIDES[mover], occupied & SIDES[1 - mover], ready & ~field.locked
    all_flags = (ready * _READY) | (field.sick * _SICK) | (field.locked * _LOCKED) | (other_row(~occupied) * _FREE)
    if options.trade_places:  # Rooted allies are rare, so it does not pay to look for them here.
        all_flags |= other_row(occupied & ~field.locked) * _PAIRED
    fighters = _fighters(field)
    cards, foe_cards = own.bit_count(), foes.bit_count()
    fallen, felled = len(field.graves[mover]), len(field.graves[1 - mover])
    parts: list[Part] = [
        (_score, fallen, felled),
        (_room, cards, foe_cards, field.round == 0, options.summon_ready, options.summon_stars, options.make_room),
        (_turns_left, (own & ready).bit_count(), (foes & ready).bit_count(), field.lead == mover, field.drawing),
    ]
    for who, side, enemies, lost in (("own", own, foes, fallen), ("foe", foes, own, felled)):
        unscreened = not side & FRONT
        blows = blows_later = to_front = to_back = doomed = 0
        for square in SQUARES_IN[enemies & ~field.locked]:
            enemy = fighters[square]
            blows_later |= enemy.blows_later
            if able >> square & 1:
                blows |= enemy.blows
                to_front += enemy.to_front
                to_back += enemy.to_back[unscreened]
        for square in SQUARES_IN[side]:
            card = fighters[square]
            lethal, in_all = card.lethal[unscreened], to_back if card.row else to_front
            if lethal & blows:
                danger = _FALLS_TO_ONE
                doomed += 1
            elif card.toughness <= in_all:
                danger = _FALLS_TO_ALL
            else:
                danger = _IN_REACH if in_all else _SAFE
            parts.append((_card, who, card, (all_flags >> square) & _FLAGS, danger, lethal & blows_later > 0))
        unlocked = (side & ~field.locked).bit_count()
        parts.append((_side, who, (side & FRONT).bit_count(), side.bit_count(), unlocked, doomed, lost))
    return parts


def _fighters(field: Field) -> dict[int, Fighter]:
    known, at, hp, stars = fighters_in(field.cards, field.options), field.at, field.hp, field.stars
    # Where no card affects another, a card's powers are its own, and are much quicker to look up.
    entwined = field.locked | field.supporters | field.chips
    return {
        square: known[
            at[square],
            ROW_OF[square],
            hp[square],
            stars[square],
            field.powers(square) if entwined & SIDE_OF[square] else at[square].own_powers[stars[square]],
        ]
        for square in SQUARES_IN[field.occupied]
    }


def _score(fallen: int, felled: int) -> Iterator[Input]:
    yield counted(_WORTH_OF_A_FALL * (felled - fallen))
    yield f"fallen {fallen}"
    yield f"felled {felled}"
    yield f"lead {felled - fallen} stage {max(fallen, felled) // 2}"


def _room(own: int, foes: int, opening: bool, ready: bool, stars: int, make_room: bool) -> Iterator[str]:
    for who, count in (("own", own), ("foe", foes)):
        yield f"{who} cards {count} opening {opening}"
        yield f"{who} summons ready {ready} cards {count}"
        yield f"{who} summons with {stars} room {count < 5}"
        if make_room:
            yield f"{who} makes room with cards {count}"


def _turns_left(own: int, foes: int, leads: bool, summons: bool) -> Iterator[str]:
    yield f"own ready {own} summons {summons}"
    yield f"foe ready {foes}"
    yield f"ready {min(own, 3)} to {min(foes, 3)} leads {leads}"


def _side(who: str, in_front: int, cards: int, unlocked: int, doomed: int, lost: int) -> Iterator[str]:
    yield f"{who} rows {in_front} and {cards - in_front}"
    yield f"{who} doomed {min(doomed, 3)} lives {min(FALLEN_TO_WIN - lost, 4)}"
    yield f"{who} doomed {min(doomed, 2)} unlocked {min(unlocked, 3)}"


def _card(who: str, fighter: Fighter, flags: int, danger: int, falls_later: bool) -> Iterator[str | Part]:
    card, row, stars, unit, options = fighter.card, fighter.row, fighter.stars, fighter.unit, fighter.options
    ready, locked, next_stars = bool(flags & _READY), bool(flags & _LOCKED), fighter.next_stars
    health = bisect_left(_HEALTH, _in_units(fighter.hp, unit))
    vigour = min(2, (health - 1) // 2)
    yield (_health, who, fighter.hp, unit, row, ready)
    yield f"{who} danger {danger} ready {ready} row {row}"
    yield f"{who} falls later {falls_later} vigour {vigour} ready {ready}"
    yield f"{who} stars {stars} ready {ready}"
    if options.fifth_star == "vanish" and next_stars >= MOST_STARS:
        yield f"{who} fading {next_stars > MOST_STARS} can spend {ready and not locked} vigour {vigour}"
    if flags & _SICK:
        yield f"{who} sick hp {min(health, 4)} ready {ready} until {options.status_lasts}"
    yield (_traits, who, row, fighter.powers, vigour, unit)
    if locked:
        yield f"{who} locked vigour {vigour} ready {ready} until {options.status_lasts}"
        return
    yield (_skills, f"{who} later", f"vigour {vigour}", card, row, min(next_stars, MOST_STARS), unit)
    yield (_potential, who, card, row, stars, vigour, danger >= _FALLS_TO_ALL, unit)
    if ready:
        yield (_skills, f"{who} now", f"doomed {danger == _FALLS_TO_ONE}", card, row, stars, unit)
    can_change_row = flags & (_FREE | _PAIRED) and not fighter.powers.rooted and stars >= options.step_cost
    stars_if_moved = stars - options.step_cost if can_change_row else None
    yield (_choice_of_row, who, card, row, stars_if_moved, ready, bool(flags & _PAIRED), unit)


def _health(who: str, hp: int, unit: int, row: int, ready: bool) -> Iterator[Input]:
    """The count sees every point of damage, even one that is too small to change the grade."""
    worth, health = counted(_WORTH_OF_HP * log(1 + hp / unit)), bisect_left(_HEALTH, _in_units(hp, unit))
    yield worth if who == "own" else -worth
    yield f"{who} hp {health} row {row}"
    yield f"{who} hp {health} ready {ready}"


def _traits(who: str, row: int, powers: Powers, vigour: int, unit: int) -> Iterator[str]:
    for trait in dict.fromkeys((trait.phrase, min(_in_units(amount, unit), 3)) for trait, amount in powers.traits):
        yield "{} {} {}".format(who, *trait)
    if powers.hidden or max(powers.guard) > 0:
        yield f"{who} tough row {row} vigour {vigour}"


def _skills(when: str, condition: str, card: Character, row: int, stars: int, unit: int) -> Iterator[str]:
    uses = card.affordable[row][stars]
    yield f"{when} {condition} punch {_grade(uses, unit)}"
    yield f"{when} free punch {_grade((use for use in uses if not (use.star_cost or use.hp_cost)), unit)}"
    yield from dict.fromkeys(f"{when} {text}" for use in uses for text in _skill(use, unit))


def _skill(use: Skill, unit: int) -> Iterator[str]:
    behaviour = use.behaviour
    many = behaviour.reach.squares != 0 and behaviour.reach.picks != 1
    if behaviour.verb is None:
        yield from (f"round {trait.phrase.split()[0]}" for trait, _amount in behaviour.powers.traits)
    elif behaviour.verb is DAMAGE:
        yield f"{behaviour.reach.phrase} {min(_in_units(behaviour.amount, unit), 6)}"
    else:
        yield f"{behaviour.verb.phrase} many {many}"
    if use.effect:
        yield f"{use.effect.phrase} red {use.red and behaviour.reach.on_enemies} many {many}"


def _potential(who: str, card: Character, row: int, stars: int, vigour: int, at_risk: bool, unit: int) -> Iterator[str]:
    """The best that the card will be able to do from its row, and how soon."""
    grades = [_grade(uses, unit) for uses in card.affordable[row][: MOST_STARS + 1]]
    best = grades[MOST_STARS]
    yield f"{who} at best {best} in {max(0, grades.index(best) - stars)}"
    yield f"{who} at best {best} vigour {vigour} at risk {at_risk}"
    if not any(use.star_cost or use.red for use in card.affordable[row][MOST_STARS]):
        yield f"{who} no use for stars {stars}"


def _choice_of_row(
    who: str, card: Character, row: int, stars_if_moved: int | None, ready: bool, by_trade: bool, unit: int
) -> Iterator[str]:
    """Whether the card is in the row that suits it, and could change."""
    here, there = (_grade(card.affordable[each][MOST_STARS - 1], unit) for each in (row, 1 - row))
    gain = max(-2, min(3, there - here))
    yield f"{who} other row better by {gain} can move {stars_if_moved is not None}"
    if by_trade:
        yield f"{who} trade gains {gain} row {row} can move {stars_if_moved is not None}"
    if ready and stars_if_moved is not None:
        yield f"{who} punch after a step {_grade(card.affordable[1 - row][stars_if_moved], unit)}"


def _grade(uses: Iterable[Skill], unit: int) -> int:
    """The strength of the best of them, to the nearest unit and at most 9."""
    return min(9, (max([0, *map(strength, uses)]) + unit // 2) // unit)


def _in_units(amount: int, unit: int) -> int:
    """Rounded up, so that a little is never nothing."""
    return -(-amount // unit)
