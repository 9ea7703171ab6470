"""Fudaba: two Japanese card games for two players, Zenshinken and Twinkle Master."""

from fudaba.core.errors import BadCards, BadRecord, BadSetup, IllegalMove
from fudaba.core.language import set_language
from fudaba.core.match import Match
from fudaba.games import load_match, new_match, read_cards
from fudaba.opponents import opponent

__all__ = [
    "BadCards",
    "BadRecord",
    "BadSetup",
    "IllegalMove",
    "Match",
    "load_match",
    "new_match",
    "opponent",
    "read_cards",
    "set_language",
]
