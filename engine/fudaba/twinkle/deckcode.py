"""A deck as a short code: a version, a mark of the card set, which cards, and a checksum, in Crockford's base 32."""

import re
from binascii import crc_hqx
from collections.abc import Sequence
from itertools import accumulate
from math import comb

from fudaba.core.errors import BadSetup
from fudaba.core.text import folded
from fudaba.formats.base32 import FOR_TYPING, Checksum
from fudaba.twinkle.cards import CardSet
from fudaba.twinkle.decks import DECK_SIZE, checked
from fudaba.twinkle.locales import _

VERSION = "1"
MAX_LENGTH = 200
_LOOK_ALIKES = str.maketrans("OIL", "011")
_MARK = 2
_CHECKSUM = Checksum[str](4, lambda text: FOR_TYPING.write_number(crc_hqx(text.encode(), 0xFFFF), 4))
_SHORTEST = len(VERSION) + _MARK + 1 + _CHECKSUM.size


def encode(cards: CardSet, deck: Sequence[str]) -> str:
    """Raises `BadSetup` if the deck is not legal."""
    # The code holds the deck's rank among all choices of 18 cards, which is short even for a set of a thousand.
    rank = sum(comb(cards.position[card], count) for count, card in enumerate(checked(cards, deck), 1))
    body = (
        VERSION + _mark(cards) + FOR_TYPING.write_number(rank, comb(len(cards.by_id), DECK_SIZE).bit_length() // 5 + 1)
    )
    return _CHECKSUM.added_to(body)


def decode(cards: CardSet, code: str) -> list[str]:
    """The legal deck that a code stands for. Raises `BadSetup` with the reason if there is none."""
    body = _body(code)
    if not body.startswith(VERSION):
        raise BadSetup(_("The code is from a newer Fudaba. Update to open it."))
    rank = FOR_TYPING.read_number(body[len(VERSION) + _MARK :])
    if not body.startswith(VERSION + _mark(cards)) or rank >= comb(len(cards.by_id), DECK_SIZE):
        raise BadSetup(_("The code is for a different card set."))
    deck: list[str] = []
    for card, position in reversed(cards.position.items()):
        if len(deck) < DECK_SIZE and rank >= (skipped := comb(position, DECK_SIZE - len(deck))):
            rank -= skipped
            deck.append(card)
    return checked(cards, deck)


def find(text: str) -> str | None:
    """The first whole code among other words and punctuation."""
    words = re.findall("[0-9A-Z]+", folded(text[:MAX_LENGTH]).upper().translate(_LOOK_ALIKES))
    runs = (run for start in range(len(words)) for run in accumulate(words[start:]))
    return next((run for run in runs if len(run) >= _SHORTEST and _CHECKSUM.checked_body(run)), None)


def _body(code: str) -> str:
    if len(code) > MAX_LENGTH:
        raise BadSetup(_("That is too long for a deck code: the limit is {n} characters.", n=MAX_LENGTH))
    code = re.sub(r"[\s\u200b\u2010-\u2015\u2212ー-]", "", folded(code)).upper().translate(_LOOK_ALIKES)
    if not code:
        raise BadSetup(_("The code is empty."))
    if stray := [character for character in code if character not in FOR_TYPING.digits]:
        raise BadSetup(_("A deck code never contains “{character}”.", character=stray[0]))
    if len(code) < _SHORTEST:
        raise BadSetup(_("The code is too short. Part of it may be missing."))
    if (body := _CHECKSUM.checked_body(code)) is None:
        raise BadSetup(_("The code is mistyped or cut short: its checksum does not match."))
    return body


def _mark(cards: CardSet) -> str:
    return _CHECKSUM.digest(" ".join(cards.by_id))[-_MARK:]
