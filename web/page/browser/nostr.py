"""nostr-tools (js/nostr.js) and the browser's timers, as `fudaba.online.ports` describes them."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, create_proxy

import glue
import js
from fudaba.online.ports import MAX_EVENT, Listener, Timer
from page.browser import dom

ASLEEP_SECONDS = 30
"""A page that was out of sight for this long may have been frozen, and its sockets dropped."""

Guard = Callable[[Callable[[Any], object]], Callable[[Any], None]]


def addresses() -> list[str]:
    """The relays that the build has named."""
    return dom.root_value("data-relays").split()


async def load(guarded: Guard) -> "Nostr | None":
    """None if the library did not arrive."""
    try:
        return Nostr(await glue.nostr(), guarded)
    except JsException:
        return None


def is_hidden() -> bool:
    return js.document.hidden


def watch_waking(on_wake: Callable[[bool], None]) -> None:
    """Called when the page is shown again or the network returns, with whether open sockets may be dead."""
    hidden_at = time.time()

    def on_visibility(event: Any) -> None:
        nonlocal hidden_at
        if is_hidden():
            hidden_at = time.time()
        else:
            on_wake(abs(time.time() - hidden_at) > ASLEEP_SECONDS)

    dom.listen(js.document, "visibilitychange", on_visibility)
    dom.listen(js.window, "online", lambda event: on_wake(True))


class _Socket:
    def __init__(self, library: Any, address: str, listener: Listener, guarded: Guard) -> None:
        def proxy(method: Callable[..., None]) -> Any:
            hear = guarded(lambda arguments: method(*arguments))
            return create_proxy(lambda *arguments: hear(arguments))

        self._proxies = {
            "opened": proxy(listener.opened),
            "closed": proxy(listener.closed),
            "received": proxy(listener.received),
            "caughtUp": proxy(listener.caught_up),
            "ended": proxy(listener.ended),
            "answered": proxy(listener.answered),
        }
        self._relay = library.dial(address, MAX_EVENT, dom.plain(self._proxies))

    def subscribe(self, subscription: str, filters: Sequence[Mapping[str, object]]) -> None:
        self._relay.subscribe(subscription, dom.plain(filters))

    def unsubscribe(self, subscription: str) -> None:
        self._relay.unsubscribe(subscription)

    def publish(self, event: str) -> None:
        self._relay.publish(event)

    def close(self) -> None:
        self._relay.close()
        for proxy in self._proxies.values():
            asyncio.get_event_loop().call_soon(proxy.destroy)  # This may be running inside one of them.


class Nostr:
    """Both a `Cipher` and a `Network`."""

    def __init__(self, library: Any, guarded: Guard) -> None:
        self._library, self._guarded = library, guarded
        self._clock_error = 0.0

    def public_key(self, key: str) -> str:
        return str(self._library.publicKey(key))

    def shared_key(self, key: str, public: str) -> str | None:
        with suppress(JsException):
            return str(self._library.sharedKey(key, public))
        return None

    def encrypt(self, text: str, key: str) -> str:
        return str(self._library.encrypt(text, key))

    def decrypt(self, payload: str, key: str) -> str | None:
        with suppress(JsException):
            return str(self._library.decrypt(payload, key))
        return None

    def sign(self, event: str, key: str) -> str:
        return str(self._library.sign(event, key))

    def verify(self, event: str) -> bool:
        return bool(self._library.verify(event))

    def dial(self, address: str, listener: Listener) -> _Socket:
        return _Socket(self._library, address, listener, self._guarded)

    def later(self, seconds: float, action: Callable[[], None]) -> Timer:
        return asyncio.get_event_loop().call_later(seconds, self._guarded(lambda _nothing: action()), None)

    def now(self) -> int:
        return int(time.time() - self._clock_error)

    def correct_clock(self, then: Callable[[], None]) -> None:
        def correct(asked: asyncio.Future[float]) -> None:
            if not asked.exception() and asked.result():
                self._clock_error = time.time() - asked.result() / 1000
                then()

        if dom.is_site():
            asyncio.ensure_future(self._library.siteTime()).add_done_callback(self._guarded(correct))
