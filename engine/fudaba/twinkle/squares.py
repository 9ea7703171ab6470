"""The twelve squares. Seat 0 has 0-5 and seat 1 has 6-11, front row first. A group of squares is a bit mask."""

PER_SIDE = 6
COLUMNS = 3
FRONT_ROW, BACK_ROW = 0, 1
ROW_NAMES = ("front", "back")

SIDES = (0b000000_111111, 0b111111_000000)
FRONT, BACK = 0b000111_000111, 0b111000_111000
EVERYWHERE = FRONT | BACK

NAMES = ("f1", "f2", "f3", "b1", "b2", "b3") * 2
"""A name does not say whose square it is: each move and event makes that plain."""
SEAT_OF = (0,) * PER_SIDE + (1,) * PER_SIDE
SIDE_OF = tuple(SIDES[seat] for seat in SEAT_OF)
ROW_OF = ((FRONT_ROW,) * COLUMNS + (BACK_ROW,) * COLUMNS) * 2
OTHER_ROW = tuple(square + (-COLUMNS if row else COLUMNS) for square, row in enumerate(ROW_OF))
_NEXT_TO = (0b001_010, 0b010_101, 0b100_010, 0b010_001, 0b101_010, 0b010_100)
NEIGHBOURS = (*_NEXT_TO, *(group << PER_SIDE for group in _NEXT_TO))
"""For each square, the group that is one step from it."""


def _every_group() -> list[tuple[int, ...]]:
    groups: list[tuple[int, ...]] = [()]
    for square in range(len(NAMES)):
        groups += [(*group, square) for group in groups]
    return groups


SQUARES_IN = _every_group()
"""For each group, its squares in order. So `group >> square & 1` tests one, and this lists them all."""


def other_row(group: int) -> int:
    """The squares that share a column with these."""
    return ((group & FRONT) << COLUMNS) | ((group & BACK) >> COLUMNS)


def square_named(seat: int, name: str) -> int:
    return seat * PER_SIDE + NAMES.index(name)


def names_in(group: int) -> tuple[str, ...]:
    return tuple(NAMES[square] for square in SQUARES_IN[group])
