"""Bytes as a code of letters and digits. This envelope is the same in every version: version, length, body, check."""

import re
from hashlib import sha256
from math import ceil

from fudaba.core.text import folded
from fudaba.formats.base32 import FOR_LINKS, Checksum
from fudaba.friend.refusals import Reason, Refused

VERSION = 1
MAX_TEXT = 8_000
"""The most characters that may be pasted, with any words around the link."""

_HEAD = 3
_CHECKSUM = Checksum[bytes](4, lambda data: sha256(data).digest())
_HEAD_LETTERS = 8
_MARK = 0xF0
"""The first byte's high bits, so that a stray word is seldom taken for a broken code."""


def wrap(body: bytes) -> str:
    data = bytes([_MARK | VERSION]) + len(body).to_bytes(2) + body
    return FOR_LINKS.encode(_CHECKSUM.added_to(data))


def unwrap(text: str) -> bytes:
    """The body of a code, or of a link that ends in one. Spaces, line breaks and words after it do no harm."""
    if len(text) > MAX_TEXT:
        raise Refused(Reason.TOO_LONG)
    _before, _slash, code = re.sub(r"%[0-9a-f]{2}", _unescaped, folded(text)).rpartition("#/friend/")
    code = re.sub("[^a-z0-9]", "", code)
    if not re.match("6[a-z2-7]", code):
        raise Refused(Reason.NO_CODE)
    if len(code) < _HEAD_LETTERS:
        raise Refused(Reason.CUT)
    size = _HEAD + int.from_bytes(_decoded(code[:_HEAD_LETTERS])[1:_HEAD]) + _CHECKSUM.size
    letters = ceil(size * 8 / 5)
    if len(code) < letters:
        raise Refused(Reason.CUT)
    data = _CHECKSUM.checked_body(_decoded(code[:letters])[:size])
    if data is None:
        raise Refused(Reason.ALTERED)
    if data[0] != _MARK | VERSION:
        raise Refused(Reason.NEWER)
    return data[_HEAD:]


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[0][1:], 16))


def _decoded(letters: str) -> bytes:
    try:
        return FOR_LINKS.decode(letters)
    except ValueError as error:
        raise Refused(Reason.ALTERED) from error


def number(value: int) -> bytes:
    """LEB128: seven bits a byte, the lowest first."""
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def numbers(values: tuple[int, ...]) -> bytes:
    return b"".join(map(number, (len(values), *values)))


def sized(data: bytes) -> bytes:
    return number(len(data)) + data


class Reader:
    """Takes back what the functions above give."""

    def __init__(self, body: bytes) -> None:
        self.rest = body

    def take(self, size: int) -> bytes:
        if size > len(self.rest):
            raise Refused(Reason.ALTERED)
        taken, self.rest = self.rest[:size], self.rest[size:]
        return taken

    def number(self) -> int:
        value = 0
        for shift in (0, 7, 14):
            (byte,) = self.take(1)
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value
        raise Refused(Reason.ALTERED)

    def numbers(self) -> tuple[int, ...]:
        return tuple([self.number() for _each in range(self.number())])

    def sized(self) -> bytes:
        return self.take(self.number())
