"""What else a file may call the columns of a character."""

from collections.abc import Iterable

from fudaba.formats.header import Headings, in_both_languages, joined
from fudaba.twinkle.cells import ABILITY_PARTS, SKILL_NUMBERS, SKILL_PARTS
from fudaba.twinkle.printed import part_for

_PARTS = {
    "kind": ("type", "種類", "種別", "タイプ"),
    "row": ("used from", "配列", "列", "位置"),
    "stars": ("star", "stars needed", "★", "必要★", "必要な★", "★数"),
    "does": ("what it does", "効果", "内容"),
    "target": ("targets", "対象"),
    "effect": ("added effect", "追加効果"),
    "cost": ("コスト",),
}


def _group(prefix: str, english: list[str], japanese: list[str], parts: Iterable[str]) -> dict[str, list[str]]:
    starts = [*english, *japanese, *joined(japanese, ["の"])]
    names = in_both_languages(prefix, joined(english, ["", "name"]), joined(japanese, ["", "名", "名前", "の名前"]))
    return names | {f"{prefix}_{part}": joined(starts, (part, *_PARTS[part])) for part in parts if part in _PARTS}


def _others() -> dict[str, list[str]]:
    others = {
        **in_both_languages("title", ["title", "subtitle", "epithet"], ["二つ名", "称号", "肩書き"]),
        "portrait": ["icon", "絵柄", "アイコン"],
        "attribute": ["属性"],
        "hp": ["hit points", "health", "体力", "ヒットポイント"],
    }
    for n in SKILL_NUMBERS:
        others |= _group(f"skill{n}", [f"skill{n}"], [f"スキル{n}", f"技{n}"], SKILL_PARTS)
    return others | _group("ability", ["ability"], ["固有能力", "能力", "アビリティ"], ABILITY_PARTS)


def _column_for(cell: str) -> str | None:
    part = part_for(cell)
    return f"skill1_{part}" if part in SKILL_PARTS else part


HEADINGS = Headings(_others(), column_for=_column_for, reserved=r"skill|ability|スキル|技\d|固有能力|能力")
