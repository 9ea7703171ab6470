"""Codes of letters and digits, which survive being typed or sent in a link, and the checksums that end them."""

import base64
from collections.abc import Callable
from dataclasses import dataclass
from typing import AnyStr, Generic

_STANDARD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"


class Base32:
    """Five bits to a digit, the highest first, with no padding."""

    def __init__(self, digits: str) -> None:
        self.digits = digits
        self._from_standard, self._to_standard = str.maketrans(_STANDARD, digits), str.maketrans(digits, _STANDARD)

    def encode(self, data: bytes) -> str:
        return base64.b32encode(data).decode().rstrip("=").translate(self._from_standard)

    def decode(self, code: str) -> bytes:
        """Zeros fill the result up to a multiple of five bytes. Raises `ValueError`."""
        return base64.b32decode(code.translate(self._to_standard) + "A" * (-len(code) % 8))

    def write_number(self, number: int, width: int) -> str:
        return self.encode(number.to_bytes(5 * width))[-width:]

    def read_number(self, code: str) -> int:
        return int.from_bytes(self.decode(self.digits[0] * (-len(code) % 8) + code))


FOR_LINKS = Base32(_STANDARD.lower())
FOR_TYPING = Base32("0123456789ABCDEFGHJKMNPQRSTVWXYZ")
"""Crockford's digits, which leave out the letters that look like others."""


@dataclass(frozen=True)
class Checksum(Generic[AnyStr]):
    """The first `size` bytes or digits of a digest, written after what they check."""

    size: int
    digest: Callable[[AnyStr], AnyStr]

    def added_to(self, body: AnyStr) -> AnyStr:
        return body + self.digest(body)[: self.size]

    def checked_body(self, code: AnyStr) -> AnyStr | None:
        """None if the checksum does not match."""
        body = code[: -self.size]
        return body if self.added_to(body) == code else None
