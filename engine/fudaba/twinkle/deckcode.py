"""A deck as a short code: a version, a mark of the card set, which cards, and a checksum, in Crockford's base 32."""

import re
from binascii import crc_hqx
from collections.abc import Sequence
from itertools import accumulate
from math import comb

from fudaba.core.errors import BadSetup
from fudaba.core.text import folded
from fudaba.twinkle.cards import CardSet
from fudaba.twinkle.decks import DECK_SIZE, checked
from fudaba.twinkle.locales import _

VERSION = "1"
MAX_LENGTH = 200
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_MARK, _CHECK = 2, 4
_SHORTEST = len(VERSION) + _MARK + 1 + _CHECK


def encode(cards: CardSet, deck: Sequence[str]) -> str:
    """Raises `BadSetup` if the deck is not legal."""
    # The deck's rank among all choices of 18 cards: short even for a set of a thousand.
    rank = sum(comb(cards.position[card], count) for count, card in enumerate(checked(cards, deck), 1))
    body = VERSION + _mark(cards) + _digits(rank, comb(len(cards.by_id), DECK_SIZE).bit_length() // 5 + 1)
    return body + _checksum(body)


def decode(cards: CardSet, code: str) -> list[str]:
    """The legal deck that a code stands for. Raises `BadSetup` with the reason if there is none."""
    body = _body(code)
    if not body.startswith(VERSION):
        raise BadSetup(_("The code is from a newer Fudaba. Update to open it."))
    rank = 0
    for digit in body[len(VERSION) + _MARK :]:
        rank = rank * len(_DIGITS) + _DIGITS.index(digit)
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
    return next((run for run in runs if len(run) >= _SHORTEST and _adds_up(run)), None)


def _adds_up(code: str) -> bool:
    return code[-_CHECK:] == _checksum(code[:-_CHECK])


def _body(code: str) -> str:
    if len(code) > MAX_LENGTH:
        raise BadSetup(_("That is too long for a deck code: the limit is {n} characters.", n=MAX_LENGTH))
    code = re.sub(r"[\s\u200b\u2010-\u2015\u2212ー-]", "", folded(code)).upper().translate(_LOOK_ALIKES)
    if not code:
        raise BadSetup(_("The code is empty."))
    if stray := [character for character in code if character not in _DIGITS]:
        raise BadSetup(_("A deck code never contains “{character}”.", character=stray[0]))
    if len(code) < _SHORTEST:
        raise BadSetup(_("The code is too short. Part of it may be missing."))
    if not _adds_up(code):
        raise BadSetup(_("The code is mistyped or cut short: its checksum does not match."))
    return code[:-_CHECK]


def _digits(number: int, width: int) -> str:
    return "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(width)))


def _checksum(text: str) -> str:
    return _digits(crc_hqx(text.encode(), 0xFFFF), _CHECK)


def _mark(cards: CardSet) -> str:
    return _checksum(" ".join(cards.by_id))[-_MARK:]
