"""Still pictures of the journey's people: each rival as a bust and in full, and the player on the road."""

from collections.abc import Iterable

from tools.site.fighters import LIMBS, groups, looks, still, variables
from tools.site.fighters.body import BLADE, FIST
from tools.site.fighters.brush import INK, paint, shape
from tools.site.fighters.costumes import COSTUMES, RED, Costume
from tools.site.fighters.poses import POSES, Pose

_PREFIX = "still-"
_SITTING = Pose((0, 48), 3, (24, 62), (16, 54), (8, 4), (-8, 4))
_GREETINGS = {
    "suzu": "stance-1",
    "gonzo": "stance-2",
    "kame": "block-both",
    "mashira": "stance-3",
    "iwane": "stance-2",
    "tsuru": "stance-1",
    "nagi": "block-middle",
    "suigetsu": "stance-1",
    "ren": "stance-3",
    "master": "standing",
    "tora": "stance-2",
    "ume": "standing",
}
"""The pose in which a rival waits, if it is not the first stance."""
_SHADOW = paint(INK, shape("-36 1, 0 -2.4, 36 1, 0 4"), opacity=0.16)


def _person(name: str, worn: Costume, pose: Pose, *, beaten: bool = False) -> str:
    values = looks(worn) | {"glare": "none" if beaten else INK, "wince": INK if beaten else "none", "shout": "none"}
    figure = still(pose, {size: float(values[size]) for size in ("girth", "limb", "head")})
    for part in ("head", "trunk"):
        figure = figure.replace(f'"#{part}"', f'"#{part}-{name}"')
    figure = figure.replace('href="#', f'href="#{_PREFIX}')
    return f'<g style="{variables(values)}">{figure}</g>'


def _bust(name: str) -> str:
    """A short fighter has a larger head, so the frame follows the head."""
    head = float(looks(COSTUMES[name])["head"])
    side = 36 * head
    box = f"{3 - side / 2:.1f} {-77 - 23.5 * head:.1f} {side:.1f} {side:.1f}"
    return f'<symbol id="j-rival-{name}" viewBox="{box}">{_person(name, COSTUMES[name], _SITTING)}</symbol>'


def _in_full(symbol: str, name: str, worn: Costume, pose: str) -> str:
    person = _person(name, worn, POSES[pose], beaten=pose == "lost")
    figure = f'<g transform="scale({(1 + worn.size) / 2:g})">{_SHADOW}{person}</g>'
    return f'<symbol id="j-{symbol}" viewBox="-57 -109 114 114" overflow="visible">{figure}</symbol>'


def symbols(rivals: Iterable[str]) -> str:
    drawings, shown = LIMBS | {"fist": FIST, "blade": BLADE}, []
    for name in (*rivals, "stray"):
        drawings |= {f"head-{name}": COSTUMES[name].head, f"trunk-{name}": COSTUMES[name].trunk}
        if name != "stray":
            shown += [_bust(name), _in_full(f"figure-{name}", name, COSTUMES[name], _GREETINGS.get(name, "stance-0"))]
    player = COSTUMES["stray"]._replace(cloth=RED)
    shown += (_in_full(f"player-{pose}", "stray", player, pose) for pose in ("stance-0", "won", "lost"))
    return groups(drawings, _PREFIX) + "".join(shown)
