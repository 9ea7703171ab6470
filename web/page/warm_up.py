"""What a first match needs. It is in the first download and in the snapshot, and is loaded in idle moments."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module

from fudaba import new_match
from fudaba.games import GAMES
from page.routes import screen_modules
from page.table import PACKAGES

_SCREENS = ("page.screens.table_screen", "page.screens.match", "page.screens.new_match")


def steps() -> Iterator[Callable[[], object]]:
    """Small ones, so that a tap never waits long behind one."""
    yield from (partial(import_module, module) for module in _SCREENS)
    for game, package in PACKAGES.items():
        yield partial(import_module, GAMES[game])
        yield partial(new_match, game)
        yield partial(import_module, f"{package}.table")


def later_steps() -> Iterator[Callable[[], object]]:
    """Every other screen, once the whole library is there."""
    yield from (partial(import_module, module) for module in screen_modules())


async def between_taps(work: Iterator[Callable[[], object]]) -> None:
    for step in work:
        await asyncio.sleep(0.02)
        step()
