"""A battle between actions as the network sees it, from the side that is to move.

No feature names a card: a card is its HP, stars and chips, what its skills could do, and the powers that it has.
The decks are left out, so both seats may know all of it.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from fudaba.opponents.network import Part
from fudaba.twinkle.cards import CHIP, DAMAGE, MOST_STARS, ONE_FRONT, ROUND, Character, Skill
from fudaba.twinkle.field import Field
from fudaba.twinkle.opponent.material import punch
from fudaba.twinkle.powers import Powers
from fudaba.twinkle.squares import BACK, COLUMNS, FRONT, NAMES, ROW_OF, SIDES, SQUARES_IN

_READY, _SICK, _LOCKED, _FREE = (1 << len(NAMES) * group for group in range(4))
"""A card's marks. It is free if the square in its other row is empty."""
_MARKS = _READY | _SICK | _LOCKED | _FREE


def position(field: Field) -> list[Part]:
    mover, occupied, ready, options = field.to_move, field.occupied, field.ready, field.options
    at, hp, stars, powers_at = field.at, field.hp, field.stars, field.powers
    own, foes = occupied & SIDES[mover], occupied & SIDES[1 - mover]
    powers = {square: powers_at(square) for square in SQUARES_IN[occupied]}
    free = (~occupied & FRONT) << COLUMNS | (~occupied & BACK) >> COLUMNS
    marks = ready * _READY | field.sick * _SICK | field.locked * _LOCKED | free * _FREE
    able = ready & ~field.locked
    rulings = (options.fifth_star, options.status_lasts, options.step_cost)
    cards, foe_cards = own.bit_count(), foes.bit_count()
    fallen, felled = len(field.graves[mover]), len(field.graves[1 - mover])
    parts: list[Part] = [
        (_score, fallen, felled, cards, foe_cards, field.round == 0, options.summon_ready, options.summon_stars),
        (_tempo, (own & ready).bit_count(), (foes & ready).bit_count(), field.lead == mover, field.drawing),
    ]
    for who, side, enemies in (("own", own, foes), ("foe", foes, own)):
        hardest_front = hardest_back = all_front = all_back = 0
        screened = side & FRONT != 0
        for square in SQUARES_IN[enemies & able]:
            front, back = _blows(at[square], ROW_OF[square], stars[square], powers[square], screened)
            all_front += front
            all_back += back
            if front > hardest_front:
                hardest_front = front
            if back > hardest_back:
                hardest_back = back
        for square in SQUARES_IN[side]:
            row, left, its_marks = ROW_OF[square], hp[square], marks >> square & _MARKS
            hardest, in_all = (hardest_back, all_back) if row else (hardest_front, all_front)
            danger = 3 if left <= hardest else 2 if left <= in_all else 1 if in_all else 0
            parts.append(
                (_piece, who, at[square], row, left, stars[square], its_marks, powers[square], danger, rulings)
            )
    return parts


@lru_cache(maxsize=1 << 13)
def _blows(card: Character, row: int, stars: int, powers: Powers, screened: bool) -> tuple[int, int]:
    """The most that the card could do to one enemy in the front row, and to one in the back."""
    front = back = 0
    for use in card.affordable[row][stars]:
        if use.behaviour.verb == DAMAGE:
            amount, reach = use.behaviour.amount + powers.boost[use.spend_damage], use.behaviour.reach
            if reach.squares & FRONT:
                front = max(front, amount)
            if reach.squares & BACK or (reach == ONE_FRONT and not screened):
                back = max(back, amount)
    return front, back


def _score(fallen: int, felled: int, own: int, foes: int, opening: bool, ready: bool, stars: int) -> Iterator[str]:
    yield f"fallen {fallen}"
    yield f"felled {felled}"
    yield f"lead {felled - fallen} stage {max(fallen, felled) // 2}"
    for who, count in (("own", own), ("foe", foes)):
        yield f"{who} cards {count} opening {opening}"
        yield f"{who} summons ready {ready} cards {count}"
        yield f"{who} summons with {stars} room {count < 5}"


def _tempo(own: int, foes: int, leads: bool, summons: bool) -> Iterator[str]:
    yield f"own ready {own} summons {summons}"
    yield f"foe ready {foes}"
    yield f"ready {min(own, 3)} to {min(foes, 3)} leads {leads}"


def _piece(
    who: str,
    card: Character,
    row: int,
    hp: int,
    stars: int,
    marks: int,
    powers: Powers,
    danger: int,
    rulings: tuple[str, str, int],
) -> Iterator[str | Part]:
    fifth_star, status_lasts, step_cost = rulings
    ready, locked = marks & _READY != 0, marks & _LOCKED != 0
    health = min(hp // CHIP, 8)
    vigour = min(2, (hp - CHIP) // 20)
    yield f"{who} hp {health} row {row}"
    yield f"{who} hp {health} ready {ready}"
    yield f"{who} danger {danger} ready {ready} row {row}"
    yield f"{who} stars {stars} ready {ready}"
    if fifth_star == "vanish" and (spare := MOST_STARS - stars - 1 - powers.extra_stars) <= 0:
        yield f"{who} fading {spare < 0} can spend {ready and not locked} vigour {vigour}"
    if marks & _SICK:
        yield f"{who} sick hp {min(health, 4)} ready {ready} until {status_lasts}"
    yield (_traits, who, row, powers, vigour)
    if locked:
        yield f"{who} locked vigour {vigour} ready {ready} until {status_lasts}"
        return
    yield (_arms, f"{who} later vigour {vigour}", card, row, min(stars + 1 + powers.extra_stars, MOST_STARS))
    if ready:
        yield (_arms, f"{who} now doomed {danger == 3}", card, row, stars)
    yield (_footing, who, card, row, stars - step_cost if marks & _FREE and not powers.rooted else -1, ready)


def _traits(who: str, row: int, powers: Powers, vigour: int) -> Iterator[str]:
    for phrase, amount in powers.traits:
        yield f"{who} {phrase} {min(amount, 20)}"
    if powers.hidden or max(powers.guard) > 0:
        yield f"{who} tough row {row} vigour {vigour}"


def _arms(when: str, card: Character, row: int, stars: int) -> Iterator[str]:
    uses, period = card.affordable[row][stars], " ".join(when.split()[:2])
    yield f"{when} punch {_grade(uses)}"
    yield f"{period} free punch {_grade(use for use in uses if not use.star_cost + use.hp_cost)}"
    yield from dict.fromkeys(f"{period} {text}" for use in uses for text in _use(use))


def _use(use: Skill) -> Iterator[str]:
    behaviour = use.behaviour
    if use.kind == ROUND:
        yield from (f"round {trait.phrase.split()[0]}" for trait in behaviour.powers.traits)
    elif behaviour.verb == DAMAGE:
        yield f"{behaviour.reach.phrase} {min(behaviour.amount, 40)}"
    else:
        yield f"{behaviour.verb} many {behaviour.reach.squares != 0 and not behaviour.reach.picks}"
    if use.effect:
        yield f"{use.effect} red {use.red}"


def _footing(who: str, card: Character, row: int, stars_if_moved: int, ready: bool) -> Iterator[str]:
    """Whether the card is in the row that suits it, and could change."""
    here, there = (_grade(card.affordable[each][MOST_STARS - 1]) for each in (row, 1 - row))
    yield f"{who} at best {here}"
    yield f"{who} other row better by {max(-2, min(3, there - here))} can move {stars_if_moved >= 0}"
    if ready and stars_if_moved >= 0:
        yield f"{who} punch after a step {_grade(card.affordable[1 - row][stars_if_moved])}"


def _grade(uses: Iterable[Skill]) -> int:
    return min(7, (max([0, *map(punch, uses)]) + 5) // CHIP)
