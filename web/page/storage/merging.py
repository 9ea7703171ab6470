"""The one rule for two copies of an item: keep the one that includes the other, and both if neither does."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Generic

from page.storage.kind import AnItem, Kind, digest

COPY_MARK = "~"
"""A second copy is named after the first, with this and a suffix, so that later merges find it again."""

NewNames = Mapping[Kind[Any], Mapping[str, str]]
"""For each kind, the name under which each of the other side's items is now kept."""


def is_name(text: str) -> bool:
    """Whether an item could have this name."""
    return re.fullmatch(rf"[\w{COPY_MARK}-]+", text, re.ASCII) is not None


def original_name(name: str) -> str:
    return name.partition(COPY_MARK)[0]


class Merge(Generic[AnItem]):
    """Takes other items of one kind in among ours. It writes nothing: `changes` says what to write."""

    def __init__(self, kind: Kind[AnItem], ours: Mapping[str, str]) -> None:
        self._kind = kind
        self.texts = dict(ours)
        self.changes: dict[str, str] = {}
        self.new_names: dict[str, str] = {}
        self.kept_both = self.unreadable = self.left_out = 0
        self._copies: dict[str, list[str]] = defaultdict(list)
        for name in sorted(ours):
            self._copies[original_name(name)].append(name)

    def take(self, theirs: Iterable[tuple[str, str]], new_names: NewNames | None = None) -> "Merge[AnItem]":
        """`new_names` comes from merging the kinds that this one refers to."""
        for name, text in theirs:
            if (item := self._kind.read(text)) is None:
                self._take_unreadable(name, text)
            else:
                self._take(name, text, item, new_names or {})
        return self

    def _take(self, name: str, text: str, parsed: AnItem, new_names: NewNames) -> None:
        item = self._following(parsed, new_names)
        if item is parsed and self.texts.get(name) == text:
            self.new_names[name] = name
            return
        names = sorted(self._copies[original_name(name)], key=lambda each: each != name)
        copies = {each: copy for each in names if (copy := self._kind.read(self.texts[each])) is not None}
        if any(map(item.is_someone_elses, copies.values())):
            self.left_out += 1
        elif further := [each for each, copy in copies.items() if copy.includes(item)]:
            self.new_names[name] = further[0]
        else:
            for copy in copies.values():
                item = item.joined(copy)
            behind = [each for each, copy in copies.items() if item.includes(copy)]
            self.new_names[name] = place = behind[0] if behind else self._make_room(name, text)
            item = item.kept_as(place, [copy for each, copy in copies.items() if each != place])
            self.texts[place] = self.changes[place] = text if item is parsed else item.text()

    def _take_unreadable(self, name: str, text: str) -> None:
        """It is kept as it is, since a later version may read it."""
        if all(self.texts[each] != text for each in self._copies[original_name(name)]):
            self.new_names[name] = place = self._make_room(name, text)
            self.texts[place] = self.changes[place] = text
            self.unreadable += 1

    def _following(self, item: AnItem, new_names: NewNames) -> AnItem:
        """The item, referring to the others under the names that they now have."""
        followed: Any = item
        for field, kind in self._kind.refers_to.items():
            old = getattr(item, field)
            if (new := new_names.get(kind, {}).get(old, old)) != old:
                followed = replace(followed, **{field: new})
        return followed  # type: ignore[no-any-return]

    def _make_room(self, name: str, text: str) -> str:
        original = original_name(name)
        self.kept_both += bool(self._copies[original])
        while name in self.texts:
            name = f"{original}{COPY_MARK}{digest(name + text)}"
        self._copies[original].append(name)
        return name
