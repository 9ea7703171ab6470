"""The page's readers, for the fuzzing. Each is a function of bytes, and some good input for it.

This also runs inside Pyodide, on the library that the site ships. So neither it nor what it imports may use pytest,
an event loop, or a standard module that the page does not use.
"""

import json

from fudaba.friend import Reason, Refused
from fudaba.online.channel import read_channel
from fudaba.online.letters import body_of, letter_in
from page.play.choices import Choices
from page.storage.kinds import KINDS
from page.storage.slots import Slot
from tests.page.every_kind import EVERY_KIND, backup_of, sample
from tests.page.playing import reopened
from tests.page.storage import Profile

BACKUP = backup_of(EVERY_KIND)
ONLINE = json.loads(sample("online"))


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


def open_letter(content):
    """Whatever is let in can be sent on."""
    if (letter := letter_in(content)) is None:
        raise Refused(Reason.ALTERED)
    body_of(letter)


def open_channel(content):
    read_channel(content.decode(errors="replace")).text()


PAGE_READERS = {
    "letter": (open_letter, bytes.fromhex(ONLINE["letters"]["OnlineLink"][0])),
    "channel": (open_channel, json.loads(ONLINE["entry"])["online"].encode()),
    "save": (resume, sample("save").encode()),
    "backup": (restore, BACKUP),
}
