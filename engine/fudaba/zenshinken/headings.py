"""What else a file may call the columns of a technique."""

from fudaba.core.text import folded
from fudaba.formats.header import Headings
from fudaba.zenshinken.cards import LANE_WORDS, SEAT_WORDS, STANCES, lane_words


def _column_for(cell: str) -> str | None:
    if folded(cell) in SEAT_WORDS:
        return "seat"
    if cell in STANCES:
        return "link"
    words = lane_words(cell)
    return "marks" if words and all(word in LANE_WORDS for word in words) else None


HEADINGS = Headings(
    {
        "stance": ("stance number", "態勢値", "態勢", "体勢値", "体勢", "構え"),
        "marks": ("mark", "lanes", "lane", "印", "マーク", "段", "攻撃位置"),
        "link": ("link number", "連携", "連携先", "連携値", "連携番号", "リンク"),
        "seat": ("whose deck", "持ち主", "席", "使用者", "陣営"),
    },
    column_for=_column_for,
)
