"""Bytes as a code of letters and digits. This envelope is the same in every version: version, length, body, check."""

import base64
import re
from hashlib import sha256

from fudaba.core.text import folded
from fudaba.friend.refusals import Refused

VERSION = 1
MAX_TEXT = 8_000
"""Of whatever is pasted, with any words around the link."""

_HEAD, _CHECK = 3, 4
_HEAD_LETTERS = 8
_MARK = 0xF0
"""The first byte's high bits, so that a stray word is seldom taken for a broken code."""


def wrap(body: bytes) -> str:
    data = bytes([_MARK | VERSION]) + len(body).to_bytes(2) + body
    return base64.b32encode(data + sha256(data).digest()[:_CHECK]).decode().rstrip("=").lower()


def unwrap(text: str) -> bytes:
    """The body of a code, or of a link that ends in one. Spaces, line breaks and words after it do no harm."""
    if len(text) > MAX_TEXT:
        raise Refused("too long")
    _before, _slash, code = re.sub(r"%[0-9a-f]{2}", _unescaped, folded(text)).rpartition("#/friend/")
    code = re.sub("[^a-z0-9]", "", code)
    if not re.match("6[a-z2-7]", code):
        raise Refused("no code")
    if len(code) < _HEAD_LETTERS:
        raise Refused("cut")
    size = _HEAD + int.from_bytes(_decoded(code[:_HEAD_LETTERS])[1:_HEAD]) + _CHECK
    letters = -(-size * 8 // 5)
    if len(code) < letters:
        raise Refused("cut")
    data = _decoded(code[:letters])
    if data[-_CHECK:] != sha256(data[:-_CHECK]).digest()[:_CHECK]:
        raise Refused("altered")
    if data[0] != _MARK | VERSION:
        raise Refused("newer")
    return data[_HEAD:-_CHECK]


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[0][1:], 16))


def _decoded(letters: str) -> bytes:
    try:
        return base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
    except ValueError as error:
        raise Refused("altered") from error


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
            raise Refused("altered")
        taken, self.rest = self.rest[:size], self.rest[size:]
        return taken

    def number(self) -> int:
        value = 0
        for shift in (0, 7, 14):
            (byte,) = self.take(1)
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value
        raise Refused("altered")

    def numbers(self) -> tuple[int, ...]:
        return tuple([self.number() for _each in range(self.number())])

    def sized(self) -> bytes:
        return self.take(self.number())
