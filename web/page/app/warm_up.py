"""Loads in idle moments what a tap would otherwise wait for.

What the first steps load is in the first download. The snapshot holds that, and every module.
"""

import asyncio
import pkgutil
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module

import page
from fudaba import new_match
from fudaba.games import GAMES, game_named
from page.app.games import page_of

_QUICK_SECONDS = 0.001
"""A step that is over sooner had nothing left to load."""
_all_listed = False
"""True in a snapshot, which is thus spared a slow search of the library for modules that it has already."""


def _match_screens() -> None:
    from page.coach import hints  # noqa: F401
    from page.play import new_match  # noqa: F401


def steps() -> Iterator[Callable[[], object]]:
    """What a first match needs, in small steps, so that a tap never waits long behind one."""
    yield _match_screens
    for game in GAMES:
        yield from (partial(step, game) for step in (game_named, new_match, page_of))


def later_steps() -> Iterator[Callable[[], object]]:
    """Every other module of the page, once the whole library is there."""
    global _all_listed
    if not _all_listed:
        yield from (partial(import_module, found.name) for found in pkgutil.walk_packages(page.__path__, "page."))
    _all_listed = True


def data_steps() -> Iterator[Callable[[], object]]:
    """What opening a puzzle, a lesson or a deck would have to read. It would only make the snapshot larger."""
    from fudaba.puzzles.book import book

    for game in GAMES:
        yield partial(book, game)
        if chapters := page_of(game).chapters():
            yield chapters
        if page_of(game).card_design():
            cards = game_named(game).card_format
            yield from (partial(cards.load, name) for name in cards.built_in)


async def between_taps(work: Iterator[Callable[[], object]]) -> None:
    await asyncio.sleep(0.02)
    for step in work:
        began = time.monotonic()
        step()
        if time.monotonic() - began > _QUICK_SECONDS:
            await asyncio.sleep(0.02)
