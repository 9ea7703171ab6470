"""Where a player may put and move their own cards."""

from fudaba.twinkle.field import Field
from fudaba.twinkle.squares import BACK, FRONT, NEIGHBOURS, SIDES, SQUARES_IN, other_row


def free_to_move(field: Field, among: int) -> int:
    """Those of these cards that are neither Locked nor rooted."""
    free = among & ~field.locked
    for square in SQUARES_IN[free]:
        if field.powers(square).rooted:
            free ^= 1 << square
    return free


def step_squares(field: Field) -> int:
    """Where the acting card can step (TH6, TH22)."""
    actor = field.actor
    if field.stars[actor] < field.options.step_cost or not free_to_move(field, 1 << actor):
        return 0
    allies = NEIGHBOURS[actor] & field.occupied
    empty = NEIGHBOURS[actor] & ~field.occupied
    return empty | free_to_move(field, allies) if field.options.trade_places else empty


def asked_to_make_room(field: Field) -> int:
    """If one row has all the empty squares, the allies who share a column with one (TH23)."""
    empty = SIDES[field.to_move] & ~field.occupied
    if not field.options.make_room or field.round == 0 or (empty & FRONT and empty & BACK):
        return 0
    return other_row(empty)


def place_squares(field: Field) -> int:
    """Where the summoned card can go (TH5, TH23)."""
    return (SIDES[field.to_move] & ~field.occupied) | free_to_move(field, asked_to_make_room(field))
