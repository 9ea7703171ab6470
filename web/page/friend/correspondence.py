"""The matches with friends that this browser holds. Every change is on the shelf before it is shown or sent."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from fudaba.core.errors import BadInput
from fudaba.core.game import SEATS
from fudaba.friend import Side
from fudaba.friend.messages import Message
from page.friend import entry
from page.friend.entry import PREFIX, Entry
from page.friend.locales import _
from page.players import friend
from page.saves import FRIEND, HUMAN, KeyValue, Save


class NotHere(BadInput):
    def __str__(self) -> str:
        return _("This browser does not have that match.")


class Correspondence:
    def __init__(self, box: "Mailbox", side: Side, kept: Entry, text: str | None) -> None:
        self._box, self.side, self.kept, self._text = box, side, kept, text

    @property
    def overtaken(self) -> bool:
        """Whether another tab has written since this one did."""
        return self._box.shelf.get(PREFIX + self.side.id) != self._text

    @property
    def unsent(self) -> bool:
        return self.side.code not in (None, self.kept.sent)

    def save(self) -> Save:
        """As the history keeps it, with a record only once there is a true one."""
        side, kept = self.side, self.kept
        return Save(
            id=side.id,
            game=kept.game,
            players=[HUMAN if seat == side.seat else friend(side.friend) for seat in SEATS],
            time=kept.time,
            record=side.verified.record() if side.verified else "",
            result=side.match.result,
            draft=kept.draft,
            kind=FRIEND,
        )

    def store(self, **changes: Any) -> None:
        side, text = self.side, self.side.text()
        moved = text != self.kept.side
        if moved:
            changes = {"side": text, "friend": side.friend, "time": time.time_ns() // 1_000_000, "draft": [], **changes}
        self.kept = replace(self.kept, **changes)
        self.kept = replace(self.kept, standing=self._standing())
        self._text = self.kept.text()
        self._box.shelf.put(PREFIX + side.id, self._text)
        if moved and side.verified:
            self._box.finished(self.save().text())

    def _standing(self) -> str:
        side = self.side
        if side.cheat:
            return entry.VOID
        if side.deciding:
            return entry.YOURS
        if self.unsent:
            return entry.UNSENT
        if side.match.result is None:
            return entry.THEIRS
        return entry.DONE if side.verified else entry.UNCHECKED


class Mailbox:
    def __init__(self, shelf: KeyValue, finished: Callable[[str], None]) -> None:
        """`finished` is given the save of each match that has been verified."""
        self.shelf, self.finished = shelf, finished
        self._open: dict[str, Correspondence] = {}

    def __contains__(self, match: str) -> bool:
        return self.shelf.get(PREFIX + match) is not None

    def __getitem__(self, match: str) -> Correspondence:
        """As it stands now, whichever tab wrote last. Raises `NotHere` or `BadRecord`."""
        if match not in self._open or self._open[match].overtaken:
            if (text := self.shelf.get(PREFIX + match)) is None:
                raise NotHere
            kept = Entry.parse(text)
            self._open[match] = Correspondence(self, Side.restore(kept.side), kept, text)
        return self._open[match]

    def add(self, side: Side) -> None:
        """A match that is here already stays as it is, so that no invitation is answered twice."""
        if side.id not in self:
            self._open[side.id] = Correspondence(self, side, Entry(side="", game=side.terms.game.name), None)
            self._open[side.id].store()

    def deliver(self, message: Message) -> None:
        """Raises `BadInput`, and then changes nothing."""
        post = self[message.match]
        post.side.receive(message)
        post.store()

    def remove(self, match: str) -> None:
        self._open.pop(match, None)
        self.shelf.remove(PREFIX + match)
