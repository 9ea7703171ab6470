"""A card set of the player's own, packed to travel with an invitation: in the link if it fits, and else in pieces."""

import json
import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from fudaba.core.text import parse_json
from fudaba.formats.cardfile import MAX_BYTES, CardFormat, Cells
from fudaba.friend import Reason, Refused, Terms, wire
from fudaba.online.keys import MatchKeys, NostrEvent
from fudaba.online.letters import CardsPiece, Letter
from fudaba.online.link import OnlineLink

MOST_IN_A_LINK = 600
"""In bytes. A longer link makes a QR code that a phone cannot read off another's screen."""
PIECE_SIZE, MOST_PIECES = 12_000, 40

_MOST_UNPACKED = 4 * MAX_BYTES


@lru_cache(maxsize=16)
def packed(terms: Terms) -> bytes:
    """Empty for a built-in set, and for one too large to send. Most sets are edited copies, which pack very small."""
    if not isinstance(rows := terms.setup.get("cards"), list):
        return b""
    card_format = terms.game.card_format
    name = next(iter(card_format.built_in))
    deflater = zlib.compressobj(9, zdict=_as_json(card_format.built_in_rows(name)))
    data = wire.sized(name.encode()) + deflater.compress(_as_json(rows)) + deflater.flush()
    return data if len(data) <= PIECE_SIZE * MOST_PIECES else b""


def pieces(terms: Terms) -> list[CardsPiece]:
    data = packed(terms)
    starts = range(0, len(data), PIECE_SIZE) if len(data) > MOST_IN_A_LINK else ()
    return [CardsPiece(place, data[start : start + PIECE_SIZE]) for place, start in enumerate(starts)]


def unpacked(data: bytes, card_format: CardFormat[Any]) -> list[Cells]:
    """Raises `Refused`. Whether these are the invitation's cards is for `Terms.of` to check."""
    reader = wire.Reader(data)
    if (name := reader.sized().decode(errors="replace")) not in card_format.built_in:
        raise Refused(Reason.NEWER)
    inflater = zlib.decompressobj(zdict=_as_json(card_format.built_in_rows(name)))
    try:
        rows = parse_json(inflater.decompress(reader.rest, _MOST_UNPACKED).decode())
        if isinstance(rows, list) and all(isinstance(cell, str) for row in rows for cell in row.values()):
            return rows
    except (zlib.error, ValueError, AttributeError) as error:
        raise Refused(Reason.ALTERED) from error
    raise Refused(Reason.ALTERED)


def _as_json(rows: Sequence[Cells]) -> bytes:
    filled = [{name: str(cell) for name, cell in row.items() if cell != ""} for row in rows]
    return json.dumps(filled, sort_keys=True, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


class CardsDownload:
    """A `Mailbox` that only gathers the pieces of an invitation's card set."""

    def __init__(self, keys: MatchKeys, link: OnlineLink) -> None:
        self.keys, self._link = keys, link
        self._places = range(min(link.pieces, MOST_PIECES))
        self._pieces: dict[int, bytes] = {}
        self.looked = False
        """Whether a relay has given all that it has."""
        self.cut_off = False
        """Whether no relay answers."""

    @property
    def data(self) -> bytes | None:
        """None until every piece is here."""
        whole = len(self._pieces) == len(self._places)
        return b"".join(self._pieces[place] for place in self._places) if whole else None

    def authors(self) -> frozenset[str]:
        return frozenset([self._link.public])

    def take(self, event: NostrEvent, live: bool) -> bool:
        if isinstance(piece := self.keys.open(event), CardsPiece) and piece.place in self._places:
            self._pieces[piece.place] = piece.data
        return False

    def digest(self) -> None:
        self.looked = True

    def outbox(self) -> list[Letter]:
        return []

    def unanswered(self) -> bool:
        return False

    def sent(self) -> None:
        """It sends nothing."""

    def reached(self, reachable: bool) -> None:
        self.cut_off = not reachable
