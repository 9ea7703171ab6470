"""Stand-ins for the browser's storage."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


class Shelf(dict):
    put = dict.__setitem__
    remove = dict.pop

    def keys(self, start):
        return [key for key in self if key.startswith(start)]


class Archive:
    def __init__(self, works):
        self.works, self.texts = works, {}

    async def put(self, key, text):
        if self.works:
            self.texts[key] = text
        return self.works

    async def values(self):
        return list(self.texts.values())


def run(work):
    with ThreadPoolExecutor(1) as pool:  # Playwright may have a loop running in this thread.
        return pool.submit(asyncio.run, work).result()
