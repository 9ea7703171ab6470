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
    "stance-2": Pose((0, 32), 4, (30, 58), (0, 41), (24, 4), (-24, 4), "wide", 4),
    "stance-3": Pose((-8, 28), 16, (34, 38), (-33, 78), (31, 4), (-20, 4), "open wide over-rear", 2),
}

STRIKES = {
    "jab": Pose((18, 38), 17, (66, 70), (27, 58), (34, 4), (-14, 4), nod=6, sweeps=("70 73 13, 30 76 9, -16 72 3",)),
    "high-kick": Pose(
        (14, 49), -42, (14, 80), (-30, 50), (57, 76), (10, 4), nod=-8, sweeps=("70 82 13, 66 48 11, 36 12 3",)
    ),
    "knife-hand": Pose(
        (17, 36), 14, (16, 46), (61, 72), (36, 4), (-17, 4), "open twist", 5, sweeps=("72 62 12, 50 96 12, 0 100 3",)
    ),
    "backfist": Pose(
        (20, 37), 6, (59, 74), (-20, 52), (42, 4), (-4, 4), "wide", sweeps=("70 66 12, 52 98 11, 8 102 3",)
    ),
    "front-kick": Pose(
        (13, 48), -16, (22, 76), (-20, 54), (62, 52), (7, 4), "heel", 4, sweeps=("72 58 13, 52 26 11, 8 14 3",)
    ),
    "thrust": Pose(
        (21, 32), 16, (16, 42), (66, 53), (42, 4), (-17, 4), "twist", 4, sweeps=("78 53 17, 30 58 16, -30 56 4",)
    ),
    "spear-hand": Pose(
        (19, 31),
        36,
        (72, 51),
        (-6, 68),
        (38, 4),
        (-20, 4),
        "open over-rear",
        8,
        sweeps=("79 50 10, 46 46 16, -30 40 4",),
    ),
    "palm": Pose(
        (22, 33), 6, (60, 54), (2, 42), (45, 4), (-2, 4), "open wide", sweeps=("74 48 14, 54 76 11, -14 84 3",)
    ),
    "sweep": Pose(
        (12, 19), -8, (36, 46), (-22, 44), (61, 10), (4, 4), "open wide", 6, sweeps=("76 22 12, 50 4 12, -28 10 4",)
    ),
    "low-kick": Pose(
        (16, 45), -22, (24, 76), (-28, 54), (60, 22), (6, 4), nod=8, sweeps=("74 32 13, 46 6 11, -24 16 3",)
    ),
    "low-punch": Pose(
        (20, 28), 48, (20, 42), (66, 24), (40, 4), (-22, 4), "twist", 20, sweeps=("74 14 13, 62 62 11, 0 76 3",)
    ),
    "stomp": Pose(
        (20, 40),
        8,
        (46, 48),
        (-12, 82),
        (50, 12),
        (2, 4),
        "heel wide over-rear",
        18,
        sweeps=("62 -2 16, 66 42 11, 50 90 3",),
    ),
    "twin-palms": Pose(
        (19, 35),
        20,
        (64, 50),
        (61, 72),
        (38, 4),
        (-17, 4),
        "open twist",
        2,
        sweeps=("70 76 10, 30 84 7, -10 76 2", "70 50 10, 30 46 8, -16 52 2"),
    ),
    "elbow": Pose(
        (26, 37), 14, (50, 82), (54, 52), (45, 4), (-10, 4), "open-rear", 4, sweeps=("70 82 12, 66 48 13, 10 34 3",)
    ),
    "twin-fists": Pose(
        (18, 36),
        28,
        (60, 50),
        (58, 78),
        (36, 4),
        (-17, 4),
        "twist over-rear",
        8,
        ("68 78 10, 34 94 8, -4 80 2", "70 50 10, 40 38 8, -6 44 2"),
    ),
    "rising": Pose(
        (28, 54), 4, (50, 110), (20, 58), (42, 34), (12, 10), nod=-14, sweeps=("62 110 12, 66 70 14, 42 16 3",)
    ),
    "knee": Pose((30, 54), -8, (60, 74), (0, 54), (43, 40), (12, 10), nod=10, sweeps=("68 68 14, 58 28 13, 0 10 3",)),
    "crouching-fists": Pose(
        (22, 29),
        32,
        (68, 52),
        (58, 28),
        (44, 4),
        (-19, 4),
        "twist",
        4,
        sweeps=("70 54 10, 30 62 7, -10 52 2", "68 26 10, 30 30 8, -16 34 2"),
    ),
    "side-kick": Pose(
        (16, 47),
        -52,
        (16, 64),
        (-26, 44),
        (65, 44),
        (8, 4),
        "heel",
        -12,
        sweeps=("70 48 11, 30 60 8, -8 74 2", "68 30 10, 34 22 8, -10 20 2"),
    ),
    "shoulder": Pose(
        (28, 31),
        38,
        (50, 26),
        (22, 42),
        (44, 4),
        (-8, 4),
        "",
        14,
        ("66 52 13, 24 64 10, -20 56 2", "62 24 9, 24 30 8, -22 28 2"),
    ),
    "split": Pose(
        (22, 34),
        12,
        (54, 80),
        (52, 34),
        (42, 4),
        (-12, 4),
        "open twist",
        0,
        ("62 90 10, 50 64 6, 28 54 2", "64 22 10, 50 44 6, 28 54 2"),
    ),
    "whirlwind": Pose(
        (16, 58), -28, (18, 92), (-26, 70), (58, 74), (16, 26), "open", 0, ("64 80 12, 62 34 11, 20 12 9, -20 36 2",)
    ),
    "axe-kick": Pose(
        (27, 47), -24, (43, 60), (-9, 56), (52, 85), (21, 4), "heel", 2, ("68 18 13, 72 62 11, 54 100 3",)
    ),
    "crane": Pose(
        (22, 48),
        2,
        (56, 88),
        (-12, 88),
        (62, 20),
        (18, 4),
        "open over-rear",
        4,
        sweeps=("64 100 10, 74 58 9, 62 4 10",),
    ),
    "flying-kick": Pose(
        (16, 58),
        -30,
        (28, 86),
        (-28, 68),
        (65, 48),
        (20, 40),
        "heel",
        4,
        sweeps=("70 72 8, 30 92 7, -14 96 2", "72 46 12, 26 44 10, -24 50 2", "64 22 8, 26 18 7, -16 26 2"),
    ),
    "wall": Pose(
        (22, 31),
        4,
        (48, 78),
        (44, 38),
        (46, 4),
        (-2, 4),
        "open wide twist",
        0,
        ("58 8 10, 68 50 14, 52 94 10, 10 98 2",),
    ),
    "leap": Pose((20, 66), -38, (12, 98), (-22, 68), (56, 94), (14, 36), "", -10, ("62 100 12, 58 56 10, 20 14 2",)),
    "floor-sweep": Pose(
        (14, 15), -42, (20, 46), (-22, 5), (63, 7), (22, 4), "open", sweeps=("70 8 10, 30 2 9, -22 8 2",)
    ),
}

REACTIONS = {
    "block-high": Pose((-2, 41), -4, (20, 88), (18, 62), (17, 4), (-26, 4), nod=6),
    "block-middle": Pose((-2, 38), 8, (27, 66), (22, 50), (18, 4), (-30, 4), "open twist", 10),
    "block-low": Pose((-3, 45), 6, (20, 50), (12, 72), (12, 18), (-8, 4), "open-lead", 14),
    "block-both": Pose((-2, 34), 2, (22, 34), (16, 78), (20, 4), (-24, 4), "open wide twist", 4),
    "struck-high": Pose((-2, 45), -28, (18, 80), (-30, 48), (12, 13), (-10, 4), "open", -50),
    "struck-middle": Pose((-17, 43), 33, (16, 44), (-4, 48), (4, 4), (-22, 4), "open", 46),
    "struck-low": Pose((-9, 42), -14, (18, 80), (-38, 68), (5, 20), (-14, 4), "open over-rear", 22),
    "standing": Pose((-6, 48.6), 0, (0, 46), (-8, 46), (0, 4), (-11, 4)),
    "bow": Pose((-9, 48.4), 34, (2, 42), (-3, 42), (-2, 4), (-10, 4), "open", 48),
    "won": Pose((0, 47), -4, (22, 108), (-8, 54), (15, 4), (-15, 4), "wide", -12),
    "lost": Pose((-8, 27), 52, (24, 6), (8, 28), (14, 4), (-36, 7), nod=74),
}

POSES = STANCES | STRIKES | REACTIONS
