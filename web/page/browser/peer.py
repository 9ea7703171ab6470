"""One WebRTC data channel. It contacts no server but those that it is given."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, create_proxy

import js
from page.browser import dom

GATHERING_SECONDS = 5

_browser: Any = js


class PeerFailed(Exception):
    """This browser has no WebRTC, or it refused a server's address or the other side's description."""


class Peer:
    def __init__(
        self, servers: Sequence[Mapping[str, str]], on_change: Callable[[Any], None], on_text: Callable[[str], None]
    ) -> None:
        try:
            self._connection = _browser.RTCPeerConnection.new(dom.plain({"iceServers": servers}))
        except (JsException, AttributeError) as error:
            raise PeerFailed from error
        self._channel = self._connection.createDataChannel("fudaba", dom.plain({"negotiated": True, "id": 0}))
        changed = create_proxy(on_change)
        received = create_proxy(lambda event: on_text(str(event.data)))
        self._connection.onconnectionstatechange = self._channel.onopen = self._channel.onclose = changed
        self._channel.onmessage = received
        self._proxies: list[Any] = [changed, received]

    @property
    def open(self) -> bool:
        return bool(self._channel.readyState == "open" and self._connection.connectionState == "connected")

    @property
    def broken(self) -> bool:
        """A connection that has only gone quiet may yet come back."""
        states = {self._channel.readyState, self._connection.connectionState}
        return bool(states & {"closing", "closed", "failed", "disconnected"})

    async def describe(self, offer: str | None = None) -> str:
        """An offer, or the answer to one, with every address at which this device may be reached."""
        if offer is not None:
            await self.hear("offer", offer)
        await self._connection.setLocalDescription()
        for _look in range(GATHERING_SECONDS * 20):
            if self._connection.iceGatheringState == "complete":
                break
            await asyncio.sleep(0.05)
        description = str(self._connection.localDescription.sdp)
        if "a=candidate" not in description:
            raise PeerFailed
        return description

    async def hear(self, kind: str, description: str) -> None:
        try:
            await self._connection.setRemoteDescription(dom.plain({"type": kind, "sdp": description}))
        except JsException as error:
            raise PeerFailed from error

    def send(self, text: str) -> bool:
        with suppress(JsException):
            if self.open:
                self._channel.send(text)
                return True
        return False

    def close(self) -> None:
        connection, channel = self._connection, self._channel
        connection.onconnectionstatechange = channel.onopen = channel.onclose = channel.onmessage = None
        connection.close()
        while self._proxies:
            self._proxies.pop().destroy()
