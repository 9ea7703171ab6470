"""The matches with friends that this browser holds. Every change is saved before it is shown or sent."""

from dataclasses import replace
from typing import Any

from fudaba.core.errors import BadInput
from fudaba.friend import Side
from fudaba.friend.messages import Message
from page.friend.locales import _
from page.play.players import Player, Role, seated
from page.play.saving import save_of
from page.storage.friends import FRIENDS, Standing, StoredFriendMatch
from page.storage.kind import now
from page.storage.merging import original_name
from page.storage.saves import FRIEND
from page.storage.slots import keep_in_history
from page.storage.store import Store


class NotHere(BadInput):
    def __str__(self) -> str:
        return _("This browser does not have that match.")


class FriendMatch:
    def __init__(self, store: Store, name: str, side: Side, kept: StoredFriendMatch) -> None:
        """`name` is the match's id, with a suffix if this is a second copy that came in a backup."""
        self._store, self.name, self.side, self.kept = store, name, side, kept
        self._text = store.text(FRIENDS, name)

    @property
    def overtaken(self) -> bool:
        """Whether another tab has written since this one did."""
        return self._store.text(FRIENDS, self.name) != self._text

    @property
    def saved(self) -> bool:
        saved = FRIENDS.read(self._store.saved_text(FRIENDS, self.name))
        return saved is not None and saved.side == self.kept.side

    @property
    def code(self) -> str | None:
        """What may be sent. If a reload lost a turn that the friend has, the match could never go on."""
        return self.side.code if self.saved else None

    @property
    def unsent(self) -> bool:
        return self.side.code not in (None, self.kept.sent)

    @property
    def players(self) -> list[Player]:
        return seated(self.side.seat, Player(Role.FRIEND, self.side.friend))

    def store(self, **changes: Any) -> None:
        side, text = self.side, self.side.text()
        moved = text != self.kept.side
        if moved:
            changes = {"side": text, "friend": side.friend, "time": now(), "draft": [], **changes}
        self.kept = replace(self.kept, **changes)
        self.kept = replace(self.kept, standing=self._standing())
        self._text = self._store.put(FRIENDS, self.name, self.kept)
        if moved and side.verified:
            keep_in_history(self._store, replace(save_of(side.verified, self.players, FRIEND), id=side.id).text())

    def _standing(self) -> Standing:
        side = self.side
        if side.cheat:
            return Standing.VOID
        if side.deciding:
            return Standing.YOURS
        if self.unsent:
            return Standing.UNSENT
        if side.match.result is None:
            return Standing.THEIRS
        return Standing.DONE if side.verified else Standing.UNCHECKED


class FriendMatches:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: dict[str, FriendMatch] = {}

    def __contains__(self, match: str) -> bool:
        return bool(self.copies(match))

    def __getitem__(self, name: str) -> FriendMatch:
        """As it stands now, whichever tab wrote last. Raises `NotHere` or `BadRecord`."""
        if self._store.text(FRIENDS, name) is None:
            if name not in self:
                raise NotHere
            name = self.copies(name)[0]
        if name not in self._open or self._open[name].overtaken:
            kept = StoredFriendMatch.parse(self._store.text(FRIENDS, name) or "")
            self._open[name] = FriendMatch(self._store, name, Side.restore(kept.side), kept)
        return self._open[name]

    def copies(self, match: str) -> list[str]:
        """There are two if a turn was played differently on two devices, and a backup then brought them together."""
        return [name for name in self._store.texts(FRIENDS) if original_name(name) == match]

    def add(self, side: Side) -> None:
        """A match that is here already stays as it is, so that no invitation is answered twice."""
        if side.id not in self:
            self._open[side.id] = FriendMatch(
                self._store, side.id, side, StoredFriendMatch(side="", game=side.terms.game.name)
            )
            self._open[side.id].store()

    def deliver(self, message: Message) -> str:
        """Gives the name of the copy that it answers. Raises `BadInput`, and then changes nothing."""
        refusals: list[BadInput] = []
        for name in self.copies(message.match):
            try:
                friendly = self[name]
                friendly.side.receive(message)
            except BadInput as refusal:
                refusals.append(refusal)
            else:
                friendly.store()
                return name
        raise refusals[0] if refusals else NotHere

    def remove(self, name: str) -> None:
        self._open.pop(name, None)
        self._store.remove(FRIENDS, name)
