"""How far the player has come in a game's tutorial. The first screen asks too, and does not load the tutorial."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from fudaba.core.text import parse_json
from page.storage.store import Store

ENOUGH_TO_SET_OUT = 2
"""After so many chapters the journey is the way on, and any more are extras."""


class LessonProgress(NamedTuple):
    chapter: int
    steps: int
    chosen: Sequence[str] = ()
    finished: bool = False

    @property
    def is_enough(self) -> bool:
        return self.chapter + self.finished >= ENOUGH_TO_SET_OUT


def lesson_progress(store: Store, game: str) -> LessonProgress | None:
    try:
        kept = parse_json(store.preference(f"lesson:{game}"))
        return LessonProgress(int(kept["chapter"]), kept["steps"], kept.get("chosen", ()), bool(kept.get("finished")))
    except (ValueError, TypeError, LookupError, OverflowError):  # There is none, or it is damaged.
        return None


def keep_lesson_progress(store: Store, game: str, progress: LessonProgress) -> None:
    store.prefer(f"lesson:{game}", json.dumps(progress._asdict()))
