"""Which pose goes with a card, a block or a hit. The poses themselves are drawn by the build (tools/site/fighters)."""

from fudaba.zenshinken.cards import LANE_BITS, USUAL_LANES, Technique

TOP, HIGH, MIDDLE, LOW, BOTTOM = LANE_BITS.values()

STRIKES = {
    HIGH: ("jab", "high-kick", "knife-hand", "backfist"),
    MIDDLE: ("front-kick", "thrust", "spear-hand", "palm"),
    LOW: ("sweep", "low-kick", "low-punch", "stomp"),
    HIGH | MIDDLE: ("twin-palms", "elbow", "twin-fists", "rising"),
    MIDDLE | LOW: ("knee", "crouching-fists", "side-kick", "shoulder"),
    HIGH | LOW: ("split", "whirlwind", "axe-kick", "crane"),
    HIGH | MIDDLE | LOW: ("wall", "flying-kick", "wall", "flying-kick"),
    TOP: ("leap", "rising", "leap", "high-kick"),
    BOTTOM: ("floor-sweep", "sweep", "floor-sweep", "stomp"),
}
"""By marks, and then by stance number."""


def _on_the_body(marks: int) -> int:
    """An outer lane counts as the lane next to it."""
    return (marks & USUAL_LANES) | (HIGH if marks & TOP else 0) | (LOW if marks & BOTTOM else 0)


def strike_of(card: Technique) -> str:
    """A journey's drill is shown as a card that may have no mark."""
    return (STRIKES.get(card.marks) or STRIKES[_on_the_body(card.marks) or MIDDLE])[card.stance]


def block_of(marks: int) -> str:
    names = {HIGH: "high", HIGH | MIDDLE: "high", MIDDLE: "middle", LOW: "low", MIDDLE | LOW: "low"}
    return f"block-{names.get(_on_the_body(marks), 'both')}"


def stagger_of(through: int) -> str:
    lanes = _on_the_body(through)
    return "struck-high" if lanes & HIGH else "struck-middle" if lanes & MIDDLE else "struck-low"
