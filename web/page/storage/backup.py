"""Everything that this browser keeps, as a file that can be merged into another browser without loss."""

import json
from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from fudaba import BadRecord
from fudaba.core.text import parse_json
from fudaba.formats.stored import too_new
from page.browser.places import DatabaseFailed
from page.locales import _
from page.storage.exercises import GATHERED
from page.storage.kind import Kind, Place, all_text
from page.storage.kinds import KINDS, PREFERENCES, kind_of
from page.storage.merging import Merge
from page.storage.reviews import REVIEWS
from page.storage.saves import HISTORY, MATCHES, PRACTICES, name_in_history
from page.storage.slots import Slot, doubt_ratings
from page.storage.store import Store

FORMAT = 1
MAX_BYTES = 50_000_000

_MARK = "fudaba-backup"
_SLOTS = (MATCHES, PRACTICES)


class Backup(NamedTuple):
    files: list[str]
    """More than one only if one would be too large to import."""
    whole: bool
    """False if IndexedDB could not be read, so that the history, the decks and the sets may be missing."""


@dataclass
class Restored:
    """How many items needed more than merging."""

    kept_both: int = 0
    unreadable: int = 0
    left_out: int = 0
    """The opponent's side of a match that this browser also has."""
    unsaved: int = 0
    """There was no room for these."""

    def count(self, merge: Merge[Any]) -> None:
        self.kept_both += merge.kept_both
        self.unreadable += merge.unreadable
        self.left_out += merge.left_out


async def back_up(store: Store) -> Backup:
    await store.load()
    history, reviews = await store.fetch(HISTORY), await store.fetch(REVIEWS)
    at_hand = [kind for kind in KINDS if kind.place is not Place.ARCHIVE and not kind.derived]
    shelf = {key: text for kind in at_hand for key, text in kind.keyed(store.texts(kind)).items()}
    files = _files(shelf, list(history.texts.values()), list(reviews.texts.items()))
    return Backup(files, store.loaded and history.whole and reviews.whole)


def _files(shelf: dict[str, str], history: list[str], reviews: list[tuple[str, str]]) -> list[str]:
    file = json.dumps({_MARK: FORMAT, "shelf": shelf, "history": history, "reviews": dict(reviews)})
    if len(file) <= MAX_BYTES or max(len(history), len(reviews)) < 2:
        return [file]
    half, review_half = len(history) // 2, len(reviews) // 2
    return [*_files(shelf, history[:half], reviews[:review_half]), *_files({}, history[half:], reviews[review_half:])]


def is_backup(content: bytes) -> bool:
    return _MARK in _decoded(content[:400])


async def restore(content: bytes, store: Store) -> Restored:
    """Raises `BadRecord` or `DatabaseFailed` before it changes anything."""
    theirs, restored = _parsed(content), Restored()
    await store.file_waiting()
    await store.load()
    past, reviewed = await store.fetch(HISTORY), await store.fetch(REVIEWS)
    if not (store.loaded and past.whole and reviewed.whole):
        raise DatabaseFailed

    # Matches in progress are merged with the past ones, since one browser may have finished what the other began.
    in_slots = [(name_in_history(slot.text), slot.text) for slot in Slot.all(store) if slot.text]
    their_slots = [(name_in_history(text), text) for kind in _SLOTS for _game, text in theirs[kind]]
    matches = Merge(HISTORY, Merge(HISTORY, past.texts).take(in_slots).texts).take(theirs[HISTORY] + their_slots)
    restored.count(matches)
    # A second review only comes with a second copy of its match, which has been counted.
    reviews = Merge(REVIEWS, reviewed.texts).take(theirs[REVIEWS])
    restored.unreadable += reviews.unreadable

    new_names: dict[Kind[Any], dict[str, str]] = {HISTORY: matches.new_names}

    def changes_in(place: Place) -> dict[str, str]:
        changes: dict[str, str] = {}
        for kind in KINDS:
            if kind.place is place and kind not in _SLOTS:
                merge = Merge(kind, store.texts(kind)).take(theirs[kind], new_names)
                new_names[kind] = merge.new_names
                changes |= kind.keyed(merge.changes)
                restored.count(merge)
        return changes

    if matches.changes:
        doubt_ratings(store)
    # The history's cache never reads a finished match again, but a backup can bring news of a hint in one.
    outdated = any((old := HISTORY.read(past.texts.get(name))) and old.result is not None for name in matches.changes)
    await store.write_filed(
        HISTORY.keyed(matches.changes) | REVIEWS.keyed(reviews.changes) | changes_in(Place.DATABASE),
        empty_cache=outdated,
    )
    for slot in Slot.all(store):
        slot.catch_up(matches.texts)
    for name, _text in their_slots:
        _take_up(store, matches.texts[matches.new_names.get(name, name)])
    restored.unsaved = sum(not store.write_local(key, text) for key, text in changes_in(Place.LOCAL).items())
    if reviews.changes:
        store.remove(PREFERENCES, GATHERED)  # They may be from before there were exercises.
    return restored


def _take_up(store: Store, text: str) -> None:
    """The backup's match in progress goes on here, unless this browser has one of its own."""
    if (save := HISTORY.read(text)) and save.can_go_on and not (slot := Slot.of(store, save)).in_progress:
        slot.replace(save)


def _decoded(content: bytes) -> str:
    return content.decode(json.detect_encoding(content), errors="replace")


def _parsed(content: bytes) -> dict[Kind[Any], list[tuple[str, str]]]:
    """Each item's name and text, by kind."""
    if len(content) > MAX_BYTES:
        raise BadRecord(_("The file is larger than the limit of {n:,} bytes.", n=MAX_BYTES))
    try:
        backup = parse_json(_decoded(content))
        newer = backup[_MARK] > FORMAT
        shelf, history = (
            ({}, []) if newer else (backup["shelf"] | REVIEWS.keyed(backup.get("reviews", {})), backup["history"])
        )
        if not (all_text(list(shelf.values())) and all_text(history)):
            raise TypeError
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise BadRecord(_("The backup is cut short or damaged. Nothing has been changed.")) from error
    if newer:
        raise too_new()
    items: dict[Kind[Any], list[tuple[str, str]]] = defaultdict(list)
    for key, text in [*((HISTORY.prefix, text) for text in history), *shelf.items()]:
        kind = kind_of(key)
        if text and not kind.derived:
            items[kind].append((name_in_history(text) if kind is HISTORY else key.removeprefix(kind.prefix), text))
    return items
