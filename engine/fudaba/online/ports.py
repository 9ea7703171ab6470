"""What online play needs from outside. In the page, nostr-tools supplies it; the tests have stand-ins."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

MAX_EVENT = 30_000
"""The most characters in an event as JSON. Our largest is a piece of a card set."""


class Cipher(Protocol):
    """Keys are 32 bytes in hexadecimal, and events are JSON."""

    def public_key(self, key: str) -> str: ...

    def shared_key(self, key: str, public: str) -> str | None:
        """NIP-44's conversation key. None if `public` is no key."""

    def encrypt(self, text: str, key: str) -> str: ...

    def decrypt(self, payload: str, key: str) -> str | None:
        """None if it was altered, or made with another key."""

    def sign(self, event: str, key: str) -> str:
        """The event with its author, id and signature."""

    def verify(self, event: str) -> bool: ...


class Listener(Protocol):
    """Hears from one relay, until it closes the socket or is told that it is `closed`."""

    def opened(self) -> None: ...

    def closed(self) -> None: ...

    def received(self, subscription: str, event: str) -> None:
        """Nothing about the event has been checked."""

    def caught_up(self, subscription: str) -> None:
        """The relay has sent all that it had stored."""

    def ended(self, subscription: str) -> None: ...

    def answered(self, event_id: str, accepted: bool, reason: str) -> None: ...


class Socket(Protocol):
    def subscribe(self, subscription: str, filters: Sequence[Mapping[str, object]]) -> None: ...

    def unsubscribe(self, subscription: str) -> None: ...

    def publish(self, event: str) -> None: ...

    def close(self) -> None: ...


class Timer(Protocol):
    def cancel(self) -> None: ...


class Network(Protocol):
    """Nothing calls back before the call that caused it has returned."""

    def dial(self, address: str, listener: Listener) -> Socket: ...

    def later(self, seconds: float, action: Callable[[], None]) -> Timer: ...

    def now(self) -> int:
        """Seconds since 1970. Events must bear a time, but nothing is ever decided by it."""

    def correct_clock(self, then: Callable[[], None]) -> None:
        """Make `now` follow a better clock than the device's, if there is one."""
