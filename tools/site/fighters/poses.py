"""Where a fighter's hips, hands and feet are in each pose. Here y is the height above the floor.

The opponent's body begins at about x = 62. The lanes are at the heights 96, 74, 52, 24 and 6.
"""

from typing import NamedTuple

Place = tuple[float, float]


class Pose(NamedTuple):
    hips: Place
    lean: float
    """In degrees, forwards."""
    lead_hand: Place
    rear_hand: Place
    lead_foot: Place
    rear_foot: Place
    manner: str = ""
    """Any of these words. "open", "open-lead", "open-rear": flat hands. "twist": the rear shoulder comes forward.
    "wide": the rear knee turns out. "over-lead", "over-rear": that elbow bends the other way.
    "heel": the raised foot is flexed.
    """
    nod: float = 0
    """The angle of the head, in degrees forwards from upright."""
    sweeps: tuple[str, ...] = ()
    """On a card, the strokes that show the path of the blow, from its end backwards: "x y width, …"."""


# The left digit is the legs, high or deep. The right digit is the arms, closed or spread.
STANCES = {
    "stance-0": Pose((0, 45), 5, (22, 74), (12, 65), (15, 4), (-16, 4), nod=5),
    "stance-1": Pose((-5, 46), -3, (24, 78), (-27, 90), (8, 24), (-6, 4), "open over-rear"),
    "stance-2": Pose((0, 29), 6, (25, 54), (0, 38), (24, 4), (-24, 4), "wide", nod=4),
    "stance-3": Pose((-8, 27), 14, (30, 42), (-4, 80), (31, 4), (-22, 4), "open wide over-rear", nod=4),
}

STRIKES = {
    "jab": Pose((17, 39), 17, (60, 72), (29, 66), (34, 4), (-14, 4), nod=8, sweeps=("70 73 13, 30 76 9, -16 72 3",)),
    "high-kick": Pose((14, 47), -42, (12, 78), (-24, 52), (53, 71), (8, 4), nod=-8, sweeps=("60 78 13, 62 48 10, 36 12 3",)),
    "knife-hand": Pose((16, 37), 14, (14, 48), (57, 72), (36, 4), (-16, 4), "open twist", 5, ("64 68 12, 44 96 11, 0 94 3",)),
    "backfist": Pose((20, 36), 6, (55, 75), (-10, 50), (42, 4), (-4, 4), "wide", 0, ("62 72 12, 46 96 10, 12 92 3",)),
    "front-kick": Pose((13, 47), -16, (22, 76), (-12, 56), (57, 52), (4, 4), "heel", 4, ("66 54 13, 44 30 10, 8 16 3",)),
    "thrust": Pose((19, 31), 16, (12, 42), (62, 53), (40, 4), (-18, 4), "twist", 4, ("72 53 14, 30 56 12, -20 54 3",)),
    "spear-hand": Pose((19, 31), 36, (66, 52), (-4, 66), (38, 4), (-18, 4), "open over-rear", 8, ("76 52 8, 36 46 12, -20 42 3",)),
    "palm": Pose((22, 31), 6, (54, 55), (-6, 66), (45, 4), (-2, 4), "open wide", 0, ("68 54 14, 40 66 10, -4 84 3",)),
    "sweep": Pose((14, 16), -12, (30, 48), (-4, 6), (58, 12), (2, 4), "open", 6, ("66 16 12, 34 4 12, -18 12 3",)),
    "low-kick": Pose((15, 42), -22, (22, 74), (-20, 52), (55, 22), (4, 4), "", 8, ("64 26 13, 40 8 11, -14 16 3",)),
    "low-punch": Pose((20, 24), 48, (18, 42), (61, 24), (38, 4), (-18, 4), "twist", 20, ("70 20 13, 40 50 10, 0 66 3",)),
    "stomp": Pose((22, 36), 8, (46, 44), (10, 88), (50, 14), (0, 4), "heel wide over-rear", 18, ("56 4 16, 58 40 10, 44 78 3",)),
    "twin-palms": Pose((18, 35), 20, (58, 50), (57, 73), (38, 4), (-17, 4), "open twist", 2, ("70 76 10, 30 84 7, -10 76 2", "70 50 10, 30 46 8, -16 52 2")),
    "elbow": Pose((26, 36), 24, (38, 74), (52, 50), (45, 4), (-8, 4), "twist", 10, ("64 74 12, 62 48 12, 20 34 3",)),
    "twin-fists": Pose((18, 36), 28, (60, 50), (58, 78), (36, 4), (-17, 4), "twist over-rear", 8, ("68 78 10, 34 94 8, -4 80 2", "70 50 10, 40 38 8, -6 44 2")),
    "rising": Pose((28, 52), 4, (50, 102), (22, 58), (42, 32), (12, 8), "", -14, ("56 106 12, 62 70 13, 40 30 3",)),
    "knee": Pose((30, 50), -8, (56, 72), (8, 54), (42, 34), (16, 6), "", 10, ("62 60 14, 52 30 12, 6 12 3",)),
    "crouching-fists": Pose((22, 24), 26, (60, 52), (56, 28), (42, 4), (-16, 4), "twist", 4, ("70 54 10, 30 62 7, -10 52 2", "68 26 10, 30 30 8, -16 34 2")),
    "side-kick": Pose((16, 44), -52, (14, 58), (-18, 48), (61, 42), (8, 4), "heel", -12, ("70 48 11, 30 60 8, -8 74 2", "68 30 10, 34 22 8, -10 20 2")),
    "shoulder": Pose((28, 31), 38, (50, 26), (22, 42), (44, 4), (-8, 4), "", 14, ("66 52 13, 24 64 10, -20 56 2", "62 24 9, 24 30 8, -22 28 2")),
    "split": Pose((22, 34), 12, (54, 80), (52, 34), (42, 4), (-12, 4), "open twist", 0, ("62 90 10, 50 64 6, 28 54 2", "64 22 10, 50 44 6, 28 54 2")),
    "whirlwind": Pose((16, 58), -28, (18, 92), (-26, 70), (58, 74), (16, 26), "open", 0, ("64 80 12, 62 34 11, 20 12 9, -20 36 2",)),
    "axe-kick": Pose((18, 47), -24, (34, 60), (-18, 56), (38, 88), (12, 4), "heel", 2, ("64 18 13, 66 62 11, 42 100 3",)),
    "crane": Pose((22, 47), 2, (52, 88), (-6, 90), (56, 20), (16, 4), "open over-rear", 4, ("62 92 10, 66 56 6, 62 14 10",)),
    "flying-kick": Pose((16, 56), -30, (26, 84), (-24, 68), (60, 48), (18, 40), "heel", 4, ("70 72 8, 30 92 7, -14 96 2", "72 46 12, 26 44 10, -24 50 2", "64 22 8, 26 18 7, -16 26 2")),
    "wall": Pose((22, 31), 4, (48, 78), (44, 38), (46, 4), (-2, 4), "open wide twist", 0, ("58 8 10, 68 50 14, 52 94 10, 10 98 2",)),
    "leap": Pose((20, 66), -38, (12, 98), (-22, 68), (56, 94), (14, 36), "", -10, ("62 100 12, 58 56 10, 20 14 2",)),
    "floor-sweep": Pose((16, 11), -42, (18, 40), (-14, 5), (61, 6), (10, 4), "open", 0, ("70 8 10, 30 2 9, -22 8 2",)),
}

REACTIONS = {
    "block-high": Pose((-2, 39), -4, (16, 86), (14, 70), (17, 4), (-22, 4), nod=8),
    "block-middle": Pose((-2, 36), 8, (22, 64), (19, 52), (18, 4), (-24, 4), "open twist", 10),
    "block-low": Pose((-3, 45), 6, (20, 50), (12, 72), (12, 18), (-8, 4), "open-lead", 14),
    "block-both": Pose((-2, 34), 2, (22, 34), (16, 78), (20, 4), (-24, 4), "open wide twist", 4),
    "struck-high": Pose((-4, 43), -30, (10, 78), (-30, 52), (19, 12), (-14, 4), "open", -52),
    "struck-middle": Pose((-15, 42), 44, (20, 40), (0, 46), (8, 7), (-18, 4), "open", 52),
    "struck-low": Pose((-6, 31), 28, (30, 62), (-24, 66), (0, 4), (-32, 16), "open over-rear", 24),
    "standing": Pose((-6, 48.6), 0, (0, 46), (-8, 46), (0, 4), (-11, 4)),
    "bow": Pose((-9, 48.4), 34, (2, 42), (-3, 42), (-2, 4), (-10, 4), "open", 48),
    "won": Pose((0, 46), -4, (12, 108), (-6, 54), (14, 4), (-14, 4), "wide", -12),
    "lost": Pose((-8, 20), 40, (22, 6), (8, 24), (12, 4), (-34, 5), "", 68),
}

POSES = STANCES | STRIKES | REACTIONS
