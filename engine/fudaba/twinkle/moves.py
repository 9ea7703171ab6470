"""The notation of moves. A square is on the mover's field, except for an attack's targets and a forced move."""

from fudaba.twinkle.squares import NAMES, PER_SIDE, SQUARES_IN

LEADS = ("lead 0", "lead 1")
WAIT = "wait"
USE_EFFECT, DECLINE_EFFECT = EFFECT_CHOICES = ("effect", "decline")

PLACE, PICK, STEP, TARGET = (tuple(f"{verb} {name}" for name in NAMES) for verb in ("place", "pick", "step", "target"))
"""Each gives the move for a square."""
PLACES, PICKS, STEPS, TARGETS = (
    [tuple([moves[square] for square in squares]) for squares in SQUARES_IN[: 1 << PER_SIDE]]
    for moves in (PLACE, PICK, STEP, TARGET)
)
"""Each gives the moves for a group of squares, numbered as on seat 0's field."""
FORCE = tuple(tuple(f"move {name} {to}" for to in NAMES) for name in NAMES)
"""The forced move from one square to another."""

SQUARE_OF = {moves[square]: square for moves in (PLACE, PICK, STEP, TARGET) for square in range(PER_SIDE)}
"""The square that a move names, numbered as on seat 0's field."""
SQUARES_OF = {FORCE[square][to]: (square, to) for square in range(PER_SIDE) for to in range(PER_SIDE)}
