"""python -m tools.relay [PORT]: a real Nostr relay on this machine, for tests, benchmarks and trying online play."""

import asyncio
import socket
import sys
from collections.abc import Callable, Coroutine
from functools import cache
from threading import Event, Thread
from typing import Any, Self

import nostr_sdk

from fudaba.cli.serve import HOST

_PLENTY = 1_000_000


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, daemon=True).start()
    nostr_sdk.uniffi_set_event_loop(loop)
    return loop


def _run(work: Coroutine[Any, Any, Any]) -> Any:
    return asyncio.run_coroutine_threadsafe(work, _loop()).result()


class _Policy(nostr_sdk.WritePolicy):  # type: ignore[misc]
    def __init__(self, judge: Callable[[Any], str]) -> None:
        self._judge = judge

    async def admit_event(self, event: Any, socket_addr: str) -> Any:
        reason = self._judge(event)
        return nostr_sdk.WritePolicyResult.REJECT(reason) if reason else nostr_sdk.WritePolicyResult.ACCEPT()


class Relay:
    """`refusal` gives the reason for refusing an event, or nothing. `taken` lists the others, as JSON."""

    def __init__(self, port: int = 0, events_a_minute: int = _PLENTY) -> None:
        self.refusal: Callable[[Any], str] = lambda event: ""
        self.taken: list[str] = []
        self._limit = nostr_sdk.RateLimit(max_reqs=500, notes_per_minute=events_a_minute)
        with socket.create_server((HOST, port)) as free:
            self.port: int = free.getsockname()[1]
        self.address = f"ws://{HOST}:{self.port}"
        builder = nostr_sdk.LocalRelayBuilder().addr(HOST).port(self.port).rate_limit(self._limit)
        self._relay = builder.write_policy(_Policy(self._judge)).build()
        _run(self._relay.run())

    def _judge(self, event: Any) -> str:
        if not (reason := self.refusal(event)):
            self.taken.append(event.as_json())
        return reason

    def push(self, event: str) -> None:
        """Send subscribers an event without checking or storing it, as a dishonest relay could."""
        self._relay.notify_event(nostr_sdk.Event.from_json(event))

    def stop(self) -> None:
        self._relay.shutdown()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()


if __name__ == "__main__":
    with Relay(int(sys.argv[1]) if sys.argv[1:] else 0) as relay:
        print(f"FUDABA_RELAYS={relay.address}", flush=True)
        Event().wait()
