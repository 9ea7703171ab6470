"""The page's readers, for the fuzzing. Each is a function of bytes, and some good input for it.

This also runs inside Pyodide, on the library that the site ships. So neither it nor what it imports may use pytest,
an event loop, or a standard module that the page does not use.
"""

from contextlib import suppress
from pathlib import Path

from page import backup
from page.history import History
from page.session import Session
from tests.page.storage import Archive, Shelf

SAMPLES = Path(__file__).parent / "page"


def resume(content):
    Session.resume(content.decode(errors="replace"), lambda save: None).scene()


def restore(content):
    shelf = Shelf()
    with suppress(StopIteration):  # The stand-ins never wait, so one step finishes it.
        backup.restore(content, shelf, History(shelf, Archive(works=True))).send(None)


PAGE_READERS = {
    "save": (resume, (SAMPLES / "save-1.json").read_bytes()),
    "backup": (restore, (SAMPLES / "backup-1.json").read_bytes()),
}
