"""The brush font, the icons and the portraits, cut down to what the page shows."""

import csv
import io
import json
import re
import string
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256

import resvg_py
from fontTools import subset

from tools.site import sky
from tools.site.fighters import likenesses
from tools.site.paths import CACHE, ENGINE, MODULES, WEB

_FONT = MODULES / "@fontsource/yuji-syuku/files/yuji-syuku-japanese-400-normal.woff2"
# What the styles set in the brush font, beside the techniques' names.
_BRUSHED = (
    "札場漸進拳勝負分良ち引きけ有効打防御一本連携！入門者師範あなたので枚す"
    + string.ascii_letters
    + string.digits
    + " !?-'’.,:"
)
APP_ICON_SIZES = (180, 192, 512)


def _cells(column: str, pattern: str) -> Iterator[str]:
    for path in ENGINE.glob(pattern):
        rows = csv.DictReader(io.StringIO(path.read_text(encoding="utf-8")))
        yield from (row[column] for row in rows if row.get(column))


def brush_fonts() -> dict[str, bytes]:
    """The second has what only a journey's techniques need, so that the first screen does without it."""
    first = set(_BRUSHED).union(*_cells("name_ja", "fudaba/zenshinken/*.csv"))
    more = set().union(*_cells("name_ja", "fudaba/zenshinken/journey/techniques.csv"), "改") - first
    return {"brush.woff2": _brush_font(first), "brush-more.woff2": _brush_font(more)}


def _brush_font(wanted: set[str]) -> bytes:
    letters = "".join(sorted(wanted))
    cached = CACHE / f"{sha256(letters.encode() + _FONT.read_bytes()).hexdigest()[:12]}.woff2"
    if not cached.exists():  # It takes seconds.
        CACHE.mkdir(exist_ok=True)
        subset.main([str(_FONT), f"--text={letters}", "--flavor=woff2", "--no-hinting", f"--output-file={cached}"])
    return cached.read_bytes()


def _symbols(collection: str, names: Iterable[str], prefix: str) -> str:
    icons = json.loads((MODULES / "@iconify-json" / collection / "icons.json").read_bytes())
    box = f"0 0 {icons['width']} {icons['height']}"
    drawings = icons["icons"] | {
        name: icons["icons"][alias["parent"]] for name, alias in icons.get("aliases", {}).items()
    }
    return "".join(
        f'<symbol id="{prefix}{name}" viewBox="{box}">{drawings[name]["body"]}</symbol>' for name in sorted(set(names))
    )


def icon_symbols() -> str:
    sources = (path.read_text(encoding="utf-8") for path in [*WEB.glob("**/*.py"), *WEB.glob("**/*.html")])
    used = (name for text in sources for name in re.findall(r'(?:icon(?:_button)?\(\s*"|"#i-)([a-z0-9-]+)"', text))
    return _symbols("lucide", used, "i-")


@cache
def sky_pictures() -> tuple[str, str]:
    """The portraits on the first screen, and the sheet that comes once the page is playable."""
    icons = json.loads((MODULES / "@iconify-json/game-icons/icons.json").read_bytes())["icons"]
    cover = (WEB / "page/twinkle/first_screen.html").read_text(encoding="utf-8")
    early = dict.fromkeys(re.findall(r'"#p-([a-z0-9-]+)"', cover))
    return sky.sheets({name: icon["body"] for name, icon in icons.items()}, early)


def journey_pictures() -> bytes:
    """The rivals, the scenery, and the achievements' medals."""
    sources = (path.read_text(encoding="utf-8") for path in WEB.glob("**/journey/*.py"))
    scenery = (name for text in sources for name in re.findall(r'picture\(\s*"([a-z0-9-]+)"', text))
    feats = (path.read_text(encoding="utf-8") for path in WEB.glob("page/*/*.py"))
    medals = (name for text in feats for name in re.findall(r'Achievement\(\s*"([a-z0-9-]+)"', text))
    crests = _cells("portrait", "fudaba/*/journey/*.csv")
    fighters = likenesses.symbols(_cells("id", "fudaba/zenshinken/journey/rivals.csv"))
    return _sprites(_symbols("game-icons", [*crests, *scenery, *medals], "j-") + fighters + sky.signs())


def _sprites(symbols: str) -> bytes:
    return f'<svg xmlns="http://www.w3.org/2000/svg">{symbols}</svg>'.encode()


def app_icons() -> dict[str, bytes]:
    drawing = (WEB / "images" / "icon.svg").read_text(encoding="utf-8")
    return {f"icon-{size}.png": bytes(resvg_py.svg_to_bytes(svg_string=drawing, width=size)) for size in APP_ICON_SIZES}
