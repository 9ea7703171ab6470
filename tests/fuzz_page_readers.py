"""The page's readers, for the fuzzing. Each is a function of bytes, and some good input for it.

This also runs inside Pyodide, on the library that the site ships. So neither it nor what it imports may use pytest,
an event loop, or a standard module that the page does not use.
"""

from page.play.choices import Choices
from page.storage.kinds import KINDS
from page.storage.slots import Slot
from tests.page.every_kind import EVERY_KIND, backup_of, sample
from tests.page.playing import reopened
from tests.page.storage import Profile

BACKUP = backup_of(EVERY_KIND)


def resume(content):
    reopened(content.decode(errors="replace")).scene()


def restore(content):
    """Into a browser that has the same items already, and then as far as the next start reads."""
    profile = Profile()
    profile.restore(BACKUP)
    profile.restore(content)
    store = profile.reload().store
    for kind in KINDS:
        store.items(kind)
    Slot.all(store)
    Choices.last(store, "zenshinken")


PAGE_READERS = {
    "save": (resume, sample("save").encode()),
    "backup": (restore, BACKUP),
}
