"""Each fighter's build and dress, by the name of a level or of a journey's rival."""

from typing import NamedTuple

from tools.site.fighters.body import FACE, TRUNK
from tools.site.fighters.brush import INK, PAPER, dot, dry, paint, shape, stroke

GREY, UNDYED, STRAW, GOLD, RED = "#d9d5cc", "#cfc5ad", "#d8b463", "#d9a322", "#bf3419"


class Costume(NamedTuple):
    head: str
    trunk: str = TRUNK
    size: float = 1
    girth: float = 1
    jacket: str = PAPER
    cloth: str = "#2f5583"
    sash: str = INK
    skin: str = "#f3d9b8"


def _inked(colour: str, line: str) -> str:
    """A shape with a contour that swells and thins."""
    points = line.split(",")
    contour = ",".join(f"{point} {(0.5, 1.2, 0.8)[place % 3]}" for place, point in enumerate([*points, points[0]]))
    return paint(colour, shape(line)) + paint(INK, stroke(contour))


def _ball(colour: str, x: float, y: float, radius: float) -> str:
    return paint(INK, dot(x - 0.15, y + 0.15, radius + 0.6)) + paint(colour, dot(x, y, radius))


_HAIRLINE = "-5.8 -9, -3.4 -15, 2.6 -16.2, 7 -13.4, 2.8 -12.6, 1.4 -9.4, -1 -9, -2.4 -4.4"
_CROP = paint(INK, shape(_HAIRLINE))
_WHITE_CROP = _inked(GREY, _HAIRLINE) + paint(
    INK, stroke("5 -14 0, 0 -14.6 0.5, -3.6 -14 0", "1.6 -11 0, -1.6 -12 0.5, -4 -13 0")
)
_WHITE_MANE = paint(INK, dry("-2 -11 7.6, -6.6 -6 8.6, -10 2 8, -15 10 6", 5, 0.6)) + paint(
    PAPER, dry("-2 -11 6, -6.6 -6 6.6, -10 2 6, -15 9 4.6", 4, 0.55)
)
_STUBBLE = paint(INK, shape(_HAIRLINE), opacity=0.3)
_FRINGE = paint(INK, stroke("1 -15 3, 6 -14.6 2.6, 9 -11 0", "0 -14 3, 3.6 -13 2, 4.6 -10.6 0"))
_SPIKES = paint(
    INK,
    stroke(
        "3 -14 5, 2 -18 3, -2 -21.5 0",
        "0 -14 5, -4 -17.4 3.4, -9.5 -19 0",
        "-2 -12 5, -7 -13.6 3.4, -12 -13 0",
        "-3 -8 5, -6.4 -7 3, -10 -4.6 0",
        "4 -14 4, 7 -16.4 2.4, 10.4 -15.6 0",
    ),
)
_TOPKNOT = paint(INK, stroke("-3 -14 2.6, -5.4 -18 3, -2 -19.8 3.2, 3.4 -18.6 2.2")) + paint(
    PAPER, stroke("-6.2 -16 0.9, -3 -17 0.9")
)
_PONYTAIL = paint(INK, dry("-3 -14 3, -8 -19 5, -14 -16 6.5, -18 -8 6, -25 -3 4", 6, 0.55))
_LONG_HAIR = paint(INK, dry("-2 -13 6, -7 -8 7, -11 1 7, -18 9 6, -24 12 3", 6, 0.55))
_WHISKERS = paint(INK, dry("0 -7 3, 2.4 -2.4 4.6, 6.6 0.4 4.4", 5, 0.6), stroke("7.4 -5.2 1, 5 -4.8 1.2, 3.4 -2.6 0"))
_WHITE_BEARD = _inked(PAPER, "1 -4.4, 4 -2.6, 7.4 -3.4, 8.6 2, 6 11, 6 11, 3.4 3") + _inked(
    PAPER, "7.4 -10, 3 -12, -1.6 -8.6, -1.6 -8.6, 3 -10"
)
_LIPS = paint(RED, dot(6.3, -4.1, 0.8))
_BLUSH = paint(RED, dot(3.2, -5.8, 1.7), opacity=0.45)


def _band(colour: str) -> str:
    tails = dry("-5 -11 2, -10 -12.6 3, -15 -9.6 3, -22 -11 1.6", 3, 0.7) + dry("-5 -11 2, -9 -8 2.6, -17 -5 2", 3, 0.7)
    return paint(colour, stroke("7 -12.6 2.2, 1 -12.4 2.6, -5.8 -10.8 2.4"), tails)


def _pin(colour: str) -> str:
    return paint(colour, stroke("-12 -21 1.2, 3 -16 0.5"), dot(-12, -21, 1.5))


_HAORI = _inked("#3a3632", "-2.6 -31, -8.6 -27, -10.6 -16, -12.6 0, -16 11, -16 11, -4 9, -4 9, -0.6 -8, 0.6 -22")
_CREST = _ball(PAPER, -5, -13, 1.6)
_APRON = _inked(PAPER, "-2 -7, -2 -7, 9.6 -7, 9.6 -7, 12 4, 12.6 14, 12.6 14, -1 15, -1 15")
_BELLY = _inked("skin", "-2 -31, -9 -26, -9 -14, -8 -6, 2 -4, 11 -7, 12.6 -14, 10.4 -21, 9.6 -27, 4 -30.6") + paint(
    INK, stroke("0 -20 0, 5 -18.4 1, 10 -20.4 0"), dot(8, -11, 0.6)
)
_ROPE = _inked(PAPER, "-9 -7, 0 -6, 10.6 -7.4, 10.6 -2.6, 0 -1, -9 -2.6") + "".join(
    _inked(PAPER, f"{x} -1, {x + 3} -1, {x + 2} 4, {x + 3.4} 4, {x + 1} 10, {x + 0.4} 5, {x - 1} 5") for x in (-4, 2, 7)
)
_SHELL = _inked("#6f7d44", "-4 -33, -17 -31, -25 -17, -21 -2, -9 3, -5 -14") + paint(
    INK, stroke("-14 -28 0.4, -13.6 -21 0.9, -16 -15 0.9, -13.6 -9 0.9, -15 -2 0.4", "-25 -16 0.4, -16 -15 0.9")
)
_GOURD = _ball(GOLD, -13.4, 5, 4.6) + _ball(GOLD, -11, -2.4, 2.8) + paint(RED, stroke("-15 -0.6 1.2, -9 1.4 1.2"))
_BEADS = "".join(
    _ball("#7a4a26", x, y, 1.2) for x, y in ((-2, -30), (0, -26), (2, -22), (5, -20), (7.6, -23), (7, -28))
)
_TAIL = paint(INK, stroke("-6 -2 2.4, -17 -4 2.6, -22 -14 2.4, -18 -22 2, -13 -19 1.4, -16 -16 0.4"))
_STRAW_CAPE = paint(STRAW, dry("-1 -31 7, -9 -22 11, -15 -3 14", 9, 0.5)) + paint(
    INK, stroke("-4 -31 0.4, -13 -23 1.2, -21 -6 0", "-7 -24 0, -12 -14 0.7, -15 -4 0")
)
_BOW = _inked(GOLD, "-8 -7, -15 -16, -19 -11, -14 -6, -18 1, -13 3")
_STRIPES = paint(
    INK, *(stroke(f"-9 {y} 2.4, -4 {y + 1} 1.6, 0 {y - 1} 0", f"9.4 {y + 3} 2, 4 {y + 4} 0") for y in (-23, -17, -12))
)
_SCARF = paint(
    "#7fa34a", stroke("-3 -30 4, 2 -28 4.4, 7 -29.4 3.4"), dry("-2 -30 3, -12 -33 5, -21 -29 5, -31 -32 3", 4, 0.6)
)

_KERCHIEF = _inked(PAPER, "7 -12.4, 3 -17, -4 -16, -6.4 -10, -11 -7, -11 -7, -5 -8, 0 -11.4")
_HAT = _inked(STRAW, "-14 -9.6, -14 -9.6, -5 -16, 0.4 -21.4, 0.4 -21.4, 7 -17, 16 -12.6, 16 -12.6, 1 -11.8") + paint(
    INK, stroke("0.4 -21 0, -2 -15 0.6, -5 -11 0", "0.4 -21 0, 4 -16 0.6, 7 -12.4 0")
)
_MIRROR = (
    _ball(GOLD, 4, -8, 6.4) + paint("#cfdde6", dot(4, -8, 5.2)) + paint(PAPER, stroke("1 -6 0, 4 -9 1.6, 7 -11.6 0"))
)
_MANE = paint("#8a3f16", dry("3 -15 5, -5 -17 9, -13 -11 11, -22 -8 10", 7, 0.4), shape(_HAIRLINE))
_PIGTAILS = paint(INK, dry("-4 -13 2, -9 -16 5, -16 -12 4", 4), dry("1 -15 2, -1 -21 5, -7 -24 3.6", 4))
_BELLS = _ball(GOLD, -5, -14, 1.3) + _ball(GOLD, 0.6, -16.8, 1.3)

# The computer's characters, as in images/opponents.svg.
_DOWN, _FUR, _RUDDY = "#ffd45e", "#9a683e", "#d4492a"


def _eye(x: float, y: float) -> str:
    shut = stroke(f"{x - 1.6} {y - 1.2} 0.3, {x + 1.2} {y} 1", f"{x + 1.2} {y} 1, {x - 1.6} {y + 1.2} 0.3")
    return paint("glare", dot(x, y, 1.2)) + paint("wince", shut)


_CHICK = (
    _inked("#ef7f2e", "7 -8.4, 12.6 -6, 12.6 -6, 7 -3.8")
    + _ball(_DOWN, 1, -7.4, 7.4)
    + _inked(
        PAPER, "-7 -9, -7 -9, -5 -16, 1 -19, 6.6 -16, 8.6 -11, 8.6 -11, 5 -13, 2.6 -10.6, -0.6 -13, -3.4 -9.4, -5 -12"
    )
    + _eye(5, -8)
    + _BLUSH
)
_TANUKI = (
    _ball("#4a3220", -3.4, -15, 2.8)
    + _inked(_FUR, "-5.6 -9, -2 -14.6, 4.6 -14, 8 -9, 12 -6.4, 10 -2.4, 3 -0.4, -4 -1.6, -8 -4, -8 -4")
    + paint("#4a3220", shape("0 -6, 3 -11, 7.4 -9.4, 6 -6, 2 -3.6"))
    + paint(PAPER, shape("6.4 -6.6, 11.4 -6.2, 9.6 -2.8, 4.6 -2"), dot(4.6, -8.4, 2))
    + paint(INK, dot(11.8, -6.4, 1.2))
    + _eye(5, -8.4)
    + _inked("#55a04c", "-0.6 -15, -0.6 -15, 2 -19.6, 8 -20, 8 -20, 5.4 -15.6")
)
_TANUKI_TAIL = _inked(_FUR, "-7 -2, -15 -7, -24 -9, -27 -3, -20 3, -12 3") + paint(
    "#4a3220", stroke("-16 -7 2.4, -15 3 2.4", "-22 -8.6 2.6, -21 2 2.6")
)
_FOX = (
    _inked(PAPER, "0.6 -14, 3.6 -22.4, 3.6 -22.4, 6 -12")
    + _inked(
        PAPER, "-5 -9, -3.6 -23, -3.6 -23, 2 -14.6, 6.6 -11.4, 14.4 -6.6, 14.4 -6.6, 7 -2.4, 0 -0.4, -7.6 -3, -7.6 -3"
    )
    + paint(
        RED,
        stroke("-3 -19.6 0.3, -2.2 -13.6 2.2", "1 -11.6 0.2, 4 -9.4 2.6, 7.6 -8.4 0.2", "-2 -6 0, 1 -5 0.9, 4 -5.4 0"),
    )
    + paint(INK, dot(13.8, -6.6, 0.9), stroke("2 -10.6 0.2, 4.2 -9.4 1.2, 6.6 -8.6 0.2", "6 -4.6 0, 11.4 -5 0.6"))
)
_FOX_TAIL = _inked(PAPER, "-7 -3, -16 -7, -19 -17, -25 -28, -25 -28, -30 -15, -26 -2, -16 3") + paint(
    RED, dry("-25 -27 1, -25 -20 7, -24.6 -11 9", 4, 0.5)
)
_TENGU = (
    _WHITE_MANE
    + FACE
    + _inked(_RUDDY, "6.6 -8.8, 13 -9.4, 17.6 -9, 17 -6.6, 7 -5.6")
    + _inked(PAPER, "2 -3.6, 6.6 -2.6, 5.6 5, 5.6 5")
    + paint(PAPER, stroke("7 -10.4 1, 3.6 -12 2.4, -1 -14.6 0"))
    + paint(INK, shape("0.6 -14.6, 2.4 -20, 6.4 -19, 6.4 -13.4"))
)
_WINGS = paint(
    INK,
    *(
        stroke(f"-5 -22 5, -15 {y / 2 - 20} 6, {x} {y} 0")
        for x, y in ((-24, -52), (-33, -38), (-35, -24), (-31, -10), (-22, -1))
    ),
)
_POMPOMS = _ball(RED, 6.6, -20, 1.8) + _ball(RED, 5.6, -13, 1.8)
_CAT = (
    _inked("#e8963a", "-5.4 -11, -4.4 -20.6, -4.4 -20.6, 1 -14.6")
    + _inked(PAPER, "2 -14.6, 6.6 -20, 6.6 -20, 7.6 -11")
    + _inked(PAPER, "-6.4 -7, -4 -13.6, 3 -15, 8 -11.4, 9.8 -5.6, 6.6 -1, -1 -0.4")
    + paint("#e8963a", shape("-5.6 -8, -3.6 -13, 0.6 -13.6, -1 -9"))
    + paint("#e0706a", dot(9, -6.4, 0.9))
    + paint(INK, stroke("3 -5.4 0.5, -3 -6 0", "3 -4 0.5, -2.6 -2.8 0", "8.8 -4.6 0.5, 7 -3.4 0.6, 5.4 -4.2 0"))
    + _eye(5.2, -8.8)
)
_CAT_TAIL = paint(INK, stroke("-6 -2 4.4, -16 -4 4.4, -20 -12 4.4, -24 -19 3.6")) + paint(
    "#e8963a", stroke("-6 -2 2.8, -16 -4 2.8, -20 -12 2.8, -23.6 -18.4 2.2")
)
_COLLAR = paint(RED, stroke("-3 -29.6 2.6, 2 -27.6 2.8, 7 -28.6 2.4")) + _ball(GOLD, 4.4, -25, 1.8)

COSTUMES = {
    "stray": Costume(FACE + _CROP + _SPIKES + _band(RED), size=0.98),
    "pupil": Costume(FACE + _PONYTAIL + _CROP + _FRINGE),
    "beginner": Costume(_CHICK, size=0.84, girth=1.1, sash=UNDYED, skin=_DOWN),
    "casual": Costume(_TANUKI, _TANUKI_TAIL + TRUNK, 0.94, 1.3, "#d5e0e6", sash="#55803c", skin=_FUR),
    "strong": Costume(_FOX, _FOX_TAIL + TRUNK, 1.02, 0.92, "#f0d58a", "#3d3a63", RED, PAPER),
    "expert": Costume(_TENGU, _WINGS + TRUNK + _POMPOMS, 1.07, 1.1, "#e8e4da", "#27344f", GOLD, _RUDDY),
    "even": Costume(_CAT, _CAT_TAIL + TRUNK + _COLLAR, 0.92, 1.15, "#f6d9a8", "#6d55a0", GOLD, PAPER),
    "kota": Costume(FACE + _STUBBLE + _BLUSH + _KERCHIEF, size=0.8, jacket="#d9c9a0", cloth="#66788a"),
    "suzu": Costume(
        FACE + _PIGTAILS + _CROP + _FRINGE + _BELLS + _BLUSH, _BOW + TRUNK, 0.8, 0.9, "#f6cfd0", "#7a4a7c", GOLD
    ),
    "gonzo": Costume(FACE + _STUBBLE + _WHISKERS + _band("#4f86b8"), TRUNK + _APRON, 1, 1.3, "#9db4c8", "#4a4f57"),
    "kame": Costume(FACE + _WHITE_BEARD, _SHELL + TRUNK, 0.86, 1, "#e4dfc4", "#5c6b45", UNDYED),
    "mashira": Costume(FACE + _CROP + _SPIKES + _BLUSH, _TAIL + TRUNK, 0.9, 0.84, "#f0c04e", "#2f7a78"),
    "iwane": Costume(FACE + _CROP + _TOPKNOT, _BELLY + _ROPE, 1.08, 1.5, "#eec79c", "#3d3a63", skin="#eec79c"),
    "tsuru": Costume(
        FACE + _pin(RED) + _CROP + paint(INK, dot(-5, -17, 4.2)) + _LIPS,
        _BOW + TRUNK,
        1.04,
        0.84,
        PAPER,
        "#3b3a44",
        RED,
        "#fbeee0",
    ),
    "nagi": Costume(
        FACE + _PONYTAIL + _CROP + _HAT + _LIPS, TRUNK + _STRAW_CAPE, 0.98, 0.94, "#a9d0d4", "#22657f", skin="#e3b98c"
    ),
    "suigetsu": Costume(
        FACE + _BLUSH + paint(RED, dot(7.6, -6.6, 1.2)), _GOURD + TRUNK + _BEADS, 1, 1.18, "#e0a040", "#57504a"
    ),
    "kagami": Costume(FACE + _LONG_HAIR + _CROP + _MIRROR, size=0.98, girth=0.9, jacket="#dcdcec", cloth="#74729c"),
    "ren": Costume(FACE + _PONYTAIL + _CROP + _FRINGE, TRUNK + _SCARF, 1.05, 0.88, "#e3ecd0", "#2f6045"),
    "master": Costume(FACE + _WHITE_MANE + _WHITE_BEARD, TRUNK + _HAORI + _CREST, 1.03, 1.08, "#69645e"),
    "tora": Costume(FACE + _MANE + _LIPS, TRUNK + _STRIPES, 1.08, 1.16, "#eda733", "#45403c", skin="#e3b98c"),
    "ume": Costume(
        FACE + _pin(RED) + _WHITE_CROP + _ball(GREY, -4.6, -16.6, 3.4) + _BLUSH,
        _BOW + TRUNK,
        0.76,
        1.12,
        "#e6c3d2",
        "#6d3553",
        GOLD,
    ),
}
