"""Each game's latest match, and how it passes into the history and back."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Self

from page.storage.merging import original_name
from page.storage.ratings import RATINGS
from page.storage.reviewed import remove_reviews
from page.storage.saves import HISTORY, MATCHES, PRACTICE, PRACTICES, Save, name_in_history
from page.storage.store import Store


class Overtaken(Exception):
    """Another tab has saved this game since we read it."""


def keep_in_history(store: Store, text: str) -> None:
    """Even a save that cannot be read is kept."""
    store.add(HISTORY, name_in_history(text), text)


def doubt_ratings(store: Store) -> None:
    """Call before the history is changed other than by play. If this tab closes at once, the next visit renews them."""
    for game, standing in store.items(RATINGS).items():
        store.write_local(RATINGS.prefix + game, replace(standing, whole=False).text())


def remove_from_history(store: Store, name: str) -> None:
    doubt_ratings(store)
    store.remove(HISTORY, name)
    store.in_background(remove_reviews(store, name))
    for slot in Slot.all(store):
        if slot.save and slot.save.id == name and not slot.in_progress:  # Or the next match would put it back.
            store.remove(slot.kind, slot.game)


class Slot:
    """Holds one game's latest match. Only a tab that has read the latest save may write the next."""

    def __init__(self, store: Store, game: str, practice: bool = False) -> None:
        self._store, self.game, self.kind = store, game, PRACTICES if practice else MATCHES
        self.text, self.save = store.text(self.kind, game), store.get(self.kind, game)

    @classmethod
    def all(cls, store: Store) -> list[Self]:
        """Those that hold something."""
        return [cls(store, game, kind is PRACTICES) for kind in (MATCHES, PRACTICES) for game in store.texts(kind)]

    @classmethod
    def of(cls, store: Store, save: Save) -> Self:
        """The one in which this match would be played."""
        return cls(store, save.game, save.kind == PRACTICE)

    @property
    def overtaken(self) -> bool:
        return self._store.text(self.kind, self.game) not in (self.text, None)

    @property
    def in_progress(self) -> bool:
        """True of an unreadable save too: opening it tells the player what is wrong."""
        return self.text is not None and (self.save is None or self.save.result is None)

    def is_playing(self, save: Save) -> bool:
        """Whether the match in progress is this one, or has gone on from it."""
        ours = self.save
        return bool(
            ours and self.in_progress and original_name(ours.id) == original_name(save.id) and ours.includes(save)
        )

    def update(self, save: Save) -> None:
        """Save a move. Raises `Overtaken`."""
        if self.overtaken:
            raise Overtaken
        self.text, self.save = self._store.put(self.kind, self.game, save), save
        if save.result is not None:
            keep_in_history(self._store, self.text)

    def replace(self, save: Save) -> None:
        """Begin another match. The last one stays in the history, unless it is practice that was given up."""
        if self.text is not None and not (self.kind is PRACTICES and self.in_progress):
            keep_in_history(self._store, self.text)
        self.update(save)

    def catch_up(self, history: Mapping[str, str]) -> None:
        """Go on from a copy in the history, if that is further on."""
        for name, text in history.items():
            if self.save and original_name(name) == original_name(self.save.id):
                further = HISTORY.read(text)
                if further and not self.save.includes(further) and further.includes(self.save):
                    self.text, self.save = self._store.put(self.kind, self.game, further), further
