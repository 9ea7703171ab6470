"""The worker, as seen from the page: call a function there and await its answer."""

import asyncio
import pickle
from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

from pyodide.ffi import create_proxy, to_js

import glue
from page.browser import dom

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

ATTEMPTS = 3
# A worker that the system kills says nothing. This is long enough for a slow phone to start one.
SILENCE_SECONDS = 30


class ThinkerFailed(Exception):
    """Its text is the cause, in the current language."""


class Thinker:
    def __init__(self) -> None:
        self._worker: Any = None
        self._answer: asyncio.Future[bytes | None] | None = None
        self._one_at_a_time = asyncio.Lock()
        self._on_message = create_proxy(lambda event: self._settle(event.data.to_bytes()))
        self._on_error = create_proxy(lambda event: self._discard())

    def start(self) -> None:
        if self._worker is None:
            self._worker = glue.new_worker()
            self._worker.onmessage, self._worker.onerror = self._on_message, self._on_error
            self._worker.postMessage("start")

    async def call(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        if not await dom.complete_library():  # The answer may need it.
            raise ThinkerFailed
        await self._one_at_a_time.acquire()
        # If the caller is cancelled, the worker still answers; that answer must not reach the next caller.
        request = asyncio.ensure_future(self._ask(pickle.dumps((job, arguments))))
        request.add_done_callback(lambda _request: self._one_at_a_time.release())
        if (reply := await asyncio.shield(request)) is None:
            raise ThinkerFailed
        answer: Answer = pickle.loads(reply)
        return answer

    async def _ask(self, request: bytes) -> bytes | None:
        for _attempt in range(ATTEMPTS):
            self.start()
            answer: asyncio.Future[bytes | None] = asyncio.get_running_loop().create_future()
            self._answer = answer
            self._worker.postMessage(to_js(request))
            await asyncio.wait([answer], timeout=SILENCE_SECONDS)
            if answer.done() and answer.result() is not None:
                return answer.result()
            self._discard()
        return None

    def _discard(self) -> None:
        """Also when it fails with nothing asked of it: the next request would wait in vain."""
        if self._worker is not None:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
            self._worker = None
        self._settle(None)

    def _settle(self, reply: bytes | None) -> None:
        if self._answer is not None and not self._answer.done():
            self._answer.set_result(reply)
