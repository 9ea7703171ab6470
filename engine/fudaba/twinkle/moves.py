"""The notation of moves. A square is on the mover's field, except for an attack's targets and a forced move."""

from fudaba.twinkle.squares import NAMES, PER_SIDE, SQUARES_IN

LEADS = ("lead 0", "lead 1")
WAIT = "wait"
USE_EFFECT, DECLINE_EFFECT = EFFECT_CHOICES = ("effect", "decline")

PLACE, PICK, STEP, TARGET = (tuple(f"{verb} {name}" for name in NAMES) for verb in ("place", "pick", "step", "target"))
"""By square."""
PLACES, PICKS, STEPS, TARGETS = (
    [tuple([moves[square] for square in squares]) for squares in SQUARES_IN[: 1 << PER_SIDE]]
    for moves in (PLACE, PICK, STEP, TARGET)
)
"""By a group of squares, as if on seat 0's field."""
FORCE = tuple(tuple(f"move {name} {to}" for to in NAMES) for name in NAMES)
"""By the square left and the square reached."""

SQUARE_OF = {moves[square]: square for moves in (PLACE, PICK, STEP, TARGET) for square in range(PER_SIDE)}
"""As if on seat 0's field."""
SQUARES_OF = {FORCE[square][to]: (square, to) for square in range(PER_SIDE) for to in range(PER_SIDE)}
