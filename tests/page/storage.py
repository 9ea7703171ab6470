"""Stand-ins for the browser's storage. They never wait, so nothing here needs an event loop."""

from page.browser.places import DatabaseFailed
from page.storage import backup
from page.storage.saves import HISTORY
from page.storage.store import Store


class Local:
    def __init__(self, texts=()):
        self.texts, self.room, self.writes = dict(texts), None, 0

    def get(self, key):
        return self.texts.get(key)

    def put(self, key, text):
        self.writes += 1
        fits = self.room is None or sum(map(len, (self.texts | {key: text}).values())) <= self.room
        if fits:
            self.texts[key] = text
        return fits

    def remove(self, key):
        self.texts.pop(key, None)

    def keys(self):
        return list(self.texts)


class Database:
    def __init__(self):
        self.texts, self.readable, self.writable = {}, True, True

    async def read(self, start):
        if not self.readable:
            raise DatabaseFailed
        return {key: text for key, text in self.texts.items() if key.startswith(start)}

    async def read_each(self, keys):
        if not self.readable:
            raise DatabaseFailed
        return {key: self.texts[key] for key in keys if key in self.texts}

    async def keys(self, start):
        return list(await self.read(start))

    async def count(self, start):
        return len(await self.read(start))

    async def write(self, changes):
        if not (self.readable and self.writable):
            raise DatabaseFailed
        self.texts = {key: text for key, text in (self.texts | changes).items() if text is not None}


def run(work):
    try:
        while work.send(None) is None:  # It has only given way, with `sleep(0)`.
            pass
    except StopIteration as done:
        return done.value
    raise AssertionError("it waited")


class Profile:
    """One browser's storage, and a tab on it."""

    def __init__(self, local=()):
        self.local, self.database = Local(local), Database()
        self.idle = True
        """Whether the tab gets round to its background work."""
        self.reload()

    def tab(self):
        store = Store(self.local, self.database, lambda work: run(work) if self.idle else work.close(), lambda: None)
        run(store.load())
        return store

    def reload(self):
        self.store = self.tab()
        if self.idle:
            run(self.store.file_waiting())
        return self

    def everything(self):
        return self.database.texts | self.local.texts

    def history(self):
        return {name: HISTORY.read(text) or text for name, text in run(self.store.fetch(HISTORY)).texts.items()}

    def back_up(self):
        (file,), whole = run(backup.back_up(self.store))
        assert whole
        return file.encode()

    def restore(self, content):
        return run(backup.restore(content, self.store))
