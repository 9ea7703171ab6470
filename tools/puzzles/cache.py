"""Keeps each match's finds on disk, so that mining can be stopped, resumed and chosen from again."""

import pickle
from collections.abc import Iterator

from tools.puzzles.finding import Find, mine
from tools.site.paths import ROOT

FOLDER = ROOT / "build" / "puzzles"
_MATCHES_A_FILE = 100


def finds(game: str, matches: int) -> Iterator[Find]:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for first in range(0, matches, _MATCHES_A_FILE):
        path = FOLDER / f"{game}-{first}.pickle"
        if not path.exists():
            found = [find for seed in range(first, first + _MATCHES_A_FILE) for find in mine(game, seed)]
            path.write_bytes(pickle.dumps(found))
        yield from pickle.loads(path.read_bytes())
