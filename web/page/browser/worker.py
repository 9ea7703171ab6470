"""The worker, as seen from the page: call a function there and await its answer."""

import asyncio
import pickle
from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

from pyodide.ffi import create_proxy, to_js

import glue
from page.browser import dom, network
from page.browser.failures import Cause

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

# A worker that the system kills says nothing. This is long enough for a slow phone to start one.
SILENCE_SECONDS = 30


class WorkerFailed(Exception):
    """Its text is the cause, in the current language."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause

    def __str__(self) -> str:
        return self.cause.words()


class Worker:
    def __init__(self) -> None:
        self._worker: Any = None
        self._has_spoken = False
        """Whether the worker's script has arrived and run."""
        self._reply: bytes | Cause | None = None
        self._news = asyncio.Event()
        self._one_at_a_time = asyncio.Lock()
        self._handlers = create_proxy(self._on_message), create_proxy(self._on_error)

    def start(self) -> None:
        if self._worker is None:
            self._worker, self._has_spoken = glue.new_worker(), False
            self._worker.onmessage, self._worker.onerror = self._handlers
            self._worker.postMessage("start")

    async def call(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        if not await dom.complete_library():  # The answer may need it.
            raise WorkerFailed(await network.explain_failed_download())
        question = pickle.dumps((job, arguments))
        await self._one_at_a_time.acquire()
        # If the caller is cancelled, the worker still answers; that answer must not reach the next caller.
        request = asyncio.ensure_future(self._ask_with_one_restart(question))
        request.add_done_callback(lambda _request: self._one_at_a_time.release())
        reply = await asyncio.shield(request)
        if isinstance(reply, Cause):
            raise WorkerFailed(await network.explain_failed_download() if reply is Cause.DOWNLOAD else reply)
        answer: Answer = pickle.loads(reply)
        return answer

    async def _ask_with_one_restart(self, question: bytes) -> bytes | Cause:
        """A new worker may succeed where one was lost. A fault would only happen again."""
        reply = await self._ask(question)
        if reply in (Cause.KILLED, Cause.MEMORY):
            reply = await self._ask(question)
        # A browser does not say why a worker's script never ran.
        return Cause.DOWNLOAD if reply is Cause.KILLED and not self._has_spoken else reply

    async def _ask(self, question: bytes) -> bytes | Cause:
        self.start()
        self._reply = None
        self._worker.postMessage(to_js(question))
        while self._reply is None:
            self._news.clear()
            try:
                await asyncio.wait_for(self._news.wait(), SILENCE_SECONDS)
            except TimeoutError:
                self._fail(Cause.KILLED if self._has_spoken else Cause.DOWNLOAD)
        return self._reply

    def _on_message(self, event: Any) -> None:
        message = event.data
        self._has_spoken = True
        if message.kind == "answer":
            self._reply = message.pickle.to_bytes()
        elif message.kind == "failure":
            self._fail(Cause(message.cause), message.detail)
        self._news.set()

    def _on_error(self, event: Any) -> None:
        """Only an error that the worker's code threw has a message."""
        detail = getattr(event, "message", "")
        self._fail(Cause.FAULT if detail else Cause.KILLED, detail)

    def _fail(self, cause: Cause, detail: str = "") -> None:
        """Also when it fails with nothing asked of it: the next request would wait in vain."""
        if cause is Cause.FAULT:
            dom.report(detail)
        if self._worker is not None:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
            self._worker = None
        if self._reply is None:
            self._reply = cause
        self._news.set()
