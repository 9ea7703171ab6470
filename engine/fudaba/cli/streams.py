"""The standard streams. All that the command prints passes through here, so none of it can command the terminal."""

import errno
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from fudaba.core.text import harmless

_COLOURS = re.compile(r"\x1b\[[\d;]*m")


class OutputFailed(Exception):
    """Standard output is full or closed. It is not an `OSError`, which argparse would ignore."""

    def __init__(self, error: OSError) -> None:
        super().__init__(error.strerror)
        self.reader_left = isinstance(error, BrokenPipeError)


class Guarded(io.TextIOBase):
    """An output stream that writes only harmless text. Python gives None for a stream that is closed."""

    def __init__(self, stream: TextIO | None, *, essential: bool) -> None:
        self.stream, self._essential = stream, essential

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return getattr(self.stream, "encoding", None) or "utf-8"

    def write(self, text: str) -> int:
        with self._failures():
            if self.stream is None:
                raise OSError(errno.EBADF, os.strerror(errno.EBADF))
            self.stream.write(harmless(_COLOURS.sub("", text)))
        return len(text)

    def flush(self) -> None:
        with self._failures():
            if self.stream is not None and not self.stream.closed:
                self.stream.flush()

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._discard_the_rest()
            if self._essential:
                raise OutputFailed(error) from error

    def _discard_the_rest(self) -> None:
        """Otherwise Python would try again on exit, and report it."""
        if self.stream is not None:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), self.stream.fileno())


@contextmanager
def guarded_streams() -> Iterator[None]:
    real = sys.stdin, sys.stdout, sys.stderr
    for _closed in range(real.count(None)):
        # Each takes the lowest free descriptor, which is a closed stream's. Worker processes cannot start without it.
        os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)
    for stream in real[:2]:
        if isinstance(stream, io.TextIOWrapper):  # A pipe on Windows, say, has no ★.
            stream.reconfigure(errors="replace")
    sys.stdin = sys.stdin or io.StringIO()
    sys.stdout, sys.stderr = Guarded(sys.stdout, essential=True), Guarded(sys.stderr, essential=False)
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = real


def terminal() -> TextIO | None:
    """Standard error itself, if it is a terminal. It is for the progress bar alone, which has to move the cursor."""
    return sys.__stderr__ if sys.__stderr__ and sys.__stderr__.isatty() else None
