"""Keeps an entry for every past match, and each game's career and rating, true to what is stored."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from fudaba import Match
from fudaba.core.chance import seeded
from fudaba.core.errors import BadInput
from fudaba.core.record import Record
from fudaba.games import GAMES, game_named
from page.browser.places import DatabaseFailed
from page.history.career import Career, careers_of
from page.history.entry import Entry, entry_of
from page.history.feats import Feats
from page.history.slices import Slices
from page.history.summaries import Summaries
from page.play.players import Outcome
from page.storage.kind import digest
from page.storage.merging import original_name
from page.storage.ratings import RATINGS
from page.storage.reviews import REVIEWS
from page.storage.saves import HISTORY, Save
from page.storage.store import Store

Progress = Callable[[int, int], None]
"""Is told how many matches are done, and of how many."""

_BATCH = 50
_BATCHES_BETWEEN_WRITES = 10


class Ledger:
    def __init__(self, store: Store, feats_of: Callable[[str], Feats]) -> None:
        self._store, self.feats_of = store, feats_of
        self._summaries, self._one_at_a_time = Summaries(store), asyncio.Lock()
        self._added_up: int | None = None
        """The edition of the summaries that the careers are of."""
        self.careers: dict[str, Career] = defaultdict(Career)
        self.whole = True
        """False if IndexedDB could not be read, which leaves only the matches that were waiting to be filed."""

    async def refresh(self, progress: Progress = lambda done, total: None) -> None:
        """It reads only the matches that are new or may have changed, and renews the stored ratings."""
        async with self._one_at_a_time:
            slices, ratings = Slices(), None
            # A match that ends meanwhile changes its rating, and must not be overwritten by one without it.
            while ratings != (ratings := self._store.texts(RATINGS)):
                await self._catch_up(slices, progress)
                await self._add_up(slices)
            if self.whole:
                for game in GAMES:
                    if (text := self.careers[game].standing.text()) != ratings.get(game):
                        self._store.write_local(RATINGS.prefix + game, text)
                await self._summaries.write(slices)

    async def find_figures(self, progress: Progress = lambda done, total: None) -> bool:
        """Replay the matches that have no figures yet, newest first. Gives whether it has done any.

        If it is cancelled, little is lost.
        """
        found = False
        waiting = [entry for entry in self._summaries if entry.figures is None]
        names, slices = [entry.name for entry in sorted(waiting, key=lambda entry: -entry.time)], Slices()
        for number, batch in enumerate(_batches(names), 1):
            async with self._one_at_a_time:
                for name, text in (await self._store.fetch_named(HISTORY, batch)).texts.items():
                    if (entry := self._summaries.get(name)) and entry.figures is None and entry.check == digest(text):
                        self._summaries.put(entry._replace(figures=await self._figures(entry, text, slices)))
                        found = True
                if number % _BATCHES_BETWEEN_WRITES == 0:
                    with suppress(DatabaseFailed):
                        await self._summaries.read(slices)  # An import may have emptied the cache.
                        await self._summaries.write(slices)
            progress(min(number * _BATCH, len(names)), len(names))
        if found:
            await self.refresh()
        return found

    def entry_named(self, name: str) -> Entry | None:
        return self._summaries.get(name)

    async def text_named(self, name: str) -> str | None:
        return (await self._store.fetch_named(HISTORY, [name])).texts.get(name)

    async def save_named(self, name: str) -> Save | None:
        return HISTORY.read(await self.text_named(name))

    async def name_of_record(self, game: str, record: str) -> str | None:
        """That of a past match with this very record."""
        await self.refresh()
        check = digest(record)
        for entry in self.careers[game].entries:
            if entry.record_check == check and (save := await self.save_named(entry.name)) and save.record == record:
                return entry.name
        return None

    async def _catch_up(self, slices: Slices, progress: Progress) -> None:
        names, self.whole = await self._store.names(HISTORY)
        review_names, reviews_whole = await self._store.names(REVIEWS)
        self.whole &= reviews_whole
        if not self.whole:  # What is missing now has not been deleted, so the cache is left as it is.
            self._summaries, self._added_up = Summaries(self._store), None
        else:
            with suppress(DatabaseFailed):
                await self._summaries.read(slices)
        reviews = defaultdict(list)
        for name in review_names:
            reviews[original_name(name)].append(name)
        known = {entry.name: entry for entry in self._summaries}
        for name in known.keys() - names:
            self._summaries.remove(name)
        await slices.give_way()
        to_read = sorted(names - known.keys())
        for name, entry in known.items():
            if name in names and not (entry.is_final and entry.reviews == len(reviews.get(original_name(name), ()))):
                to_read.append(name)
            if slices.is_up:
                await slices.give_way()
        for number, batch in enumerate(_batches(to_read), 1):
            await self._read(batch, reviews, slices)
            if number % _BATCHES_BETWEEN_WRITES == 0:
                progress(number * _BATCH, len(to_read))

    async def _read(self, names: Sequence[str], reviews: dict[str, list[str]], slices: Slices) -> None:
        reviews_of = {name: reviews.get(original_name(name), []) for name in names}
        saves = await self._store.fetch_named(HISTORY, names)
        kept = await self._store.fetch_named(REVIEWS, [each for listed in reviews_of.values() for each in listed])
        self.whole &= saves.whole and kept.whole
        for name, text in saves.texts.items():
            old = self._summaries.get(name)
            unchanged = old if old and old.game and old.check == digest(text) else None
            if not (unchanged and unchanged.result is None):
                texts = [kept.texts[each] for each in reviews_of[name] if each in kept.texts]
                entry = entry_of(name, text, texts, self.feats_of)
                self._summaries.put(entry._replace(figures=unchanged.figures) if unchanged else entry)
            await slices.give_way()

    async def _add_up(self, slices: Slices) -> None:
        if (edition := self._summaries.edition) != self._added_up:
            self.careers, self._added_up = await careers_of(list(self._summaries), self.careers, slices), edition

    async def _figures(self, entry: Entry, text: str, slices: Slices) -> dict[str, int]:
        """A record that cannot be replayed to its result has none."""
        game, seat = game_named(entry.game), entry.seat or 0
        try:
            record = Record.parse(Save.parse(text).record)
            match = Match(game, game.as_read(record.setup), seeded(0))
            for step in record.moves:
                match.follow(step)
                if slices.is_up:
                    await slices.give_way()
        except BadInput:
            return {}
        if match.result != entry.result:
            return {}
        won = entry.outcome == Outcome.WON
        figures = self.feats_of(entry.game).figures(match.setup, match.events(seat), seat, won)
        return {figure: value for figure, value in figures.items() if value > 0}


def _batches(names: Sequence[str]) -> Iterator[Sequence[str]]:
    return (names[start : start + _BATCH] for start in range(0, len(names), _BATCH))
