"""Decks of found techniques."""

from collections.abc import Sequence

from fudaba import BadSetup
from fudaba.zenshinken.journey.techniques import checked


def is_playable(deck: Sequence[str]) -> bool:
    try:
        checked(deck)
    except BadSetup:
        return False
    return True
