"""What the player has been told already, so that neither a rival nor a tip says it again."""

import json
from collections.abc import Iterable
from contextlib import suppress

from fudaba.core.text import parse_json
from fudaba.journey.data import Rival, Text
from page.storage.saves import Save
from page.storage.store import Store


def heard_before(store: Store, save: Save, rival: Rival) -> list[str]:
    """The English of the rival's lines in the match before this one. Finishing this one does not change them."""
    with suppress(ValueError, TypeError, LookupError):
        last = parse_json(store.preference(_key(save, rival)))
        return [*map(str, last["before" if last["match"] == save.id else "said"])]
    return []


def remember_lines(store: Store, save: Save, rival: Rival, lines: Iterable[Text]) -> None:
    last = {"match": save.id, "before": heard_before(store, save, rival), "said": [line.en for line in lines]}
    store.prefer(_key(save, rival), json.dumps(last))


def _key(save: Save, rival: Rival) -> str:
    return f"heard:{save.game}/{rival.id}"


class Tips:
    """One at a time. A tip is done with once the player has made a move with it on show."""

    def __init__(self, store: Store, game: str) -> None:
        self._store, self._key = store, f"tips:{game}"
        self._shown: tuple[str, int] | None = None
        """A tip's name, and how many steps the match had then."""

    def first_new(self, tips: dict[str, str], steps: int) -> str:
        known = self._store.preference(self._key).split()
        if self._shown and self._shown[1] != steps:
            known.append(self._shown[0])
            self._store.prefer(self._key, " ".join(known))
        name = next((name for name in tips if name not in known), None)
        self._shown = (name, steps) if name else None
        return tips[name] if name else ""
