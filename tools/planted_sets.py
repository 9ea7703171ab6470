"""Built-in sets with one card made about ten points too strong, for testing the balance report."""

from fudaba.formats.cardfile import Cells
from fudaba.games import game_named

PLANTS = {
    "zenshinken": ("dojo", "elbow", {"marks": "top high middle low bottom", "link": "01"}),
    "twinkle-master": ("starlight-2", "rigel", {"hp": "70", "skill1_does": "damage 50", "skill2_does": "damage 20"}),
}
"""A built-in set, one of its cards, and the cells that make that card too strong."""


def rows_of(game: str, kind: str) -> list[Cells]:
    card_format, (built_in, plant, cells) = game_named(game).card_format, PLANTS[game]
    rows = card_format.rows(card_format.load(built_in))
    return [row | cells if kind == "planted" and row["id"] == plant else row for row in rows]
