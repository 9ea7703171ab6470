"""The matches with friends that this browser holds. Every change is saved before it is shown or sent."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from fudaba.core.errors import BadInput
from fudaba.friend import Side
from fudaba.friend.messages import Message
from fudaba.online.exchange import ticket_of
from fudaba.online.line import Line
from page.friend.locales import _
from page.play.players import Player, Role, outcome, seated
from page.play.saving import save_of
from page.storage.friends import FRIENDS, Standing, StoredFriendMatch
from page.storage.kind import now
from page.storage.merging import original_name
from page.storage.saves import FRIEND
from page.storage.slots import keep_in_history
from page.storage.store import Store

_REMOVED = "removed-friend-matches"
_MOST_REMOVED = 200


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
    def line(self) -> Line | None:
        return self.kept.online

    @property
    def friend(self) -> str:
        """Their name, which a rematch knows before they have accepted it."""
        return self.side.friend or self.kept.friend

    @property
    def who(self) -> str:
        return self.friend or _("your friend")

    @property
    def saved(self) -> bool:
        if (text := self._store.saved_text(FRIENDS, self.name)) == self._text:
            return True
        saved = FRIENDS.read(text)
        return saved is not None and (saved.side, saved.line) == (self.kept.side, self.kept.line)

    @property
    def code(self) -> str | None:
        """What may be sent. If a reload lost a turn that the friend has, the match could never go on."""
        line = self.line
        if not self.saved:
            return None
        if line and line.public and (line.listening or line.peer):
            # While the player decides, it is only good for asking the friend to come online.
            return ticket_of(self.side, line).code if self.side.code or not line.confirmed else None
        # A line's public key takes a moment to work out, and the link would be a different one after that.
        return None if line and line.listening and not line.cut_off else self.side.code

    @property
    def handed_over(self) -> bool:
        return self.side.code in (None, self.kept.sent)

    @property
    def by_link(self) -> bool:
        """Whether our latest message has to go as a link."""
        return self.line is None or self.line.needs_link(self.side)

    @property
    def unsent(self) -> bool:
        return self.by_link and not self.handed_over

    @property
    def players(self) -> list[Player]:
        return seated(self.side.seat, Player(Role.FRIEND, self.friend))

    def keep(self, line: Line) -> None:
        self.store(line=line.text())

    def store(self, **changes: Any) -> None:
        side, text = self.side, self.side.text()
        moved = text != self.kept.side
        if moved:
            changes = {"side": text, "friend": self.friend, "time": now(), "draft": [], **changes}
        if side.verified:
            changes["outcome"] = outcome(self.players, side.verified.result).value
        self.kept = replace(self.kept, **changes)
        self.kept = replace(self.kept, standing=self._standing())
        self._text = self._store.put(FRIENDS, self.name, self.kept)
        if moved and side.verified:
            keep_in_history(self._store, replace(save_of(side.verified, self.players, FRIEND), id=side.id).text())

    def _standing(self) -> Standing:
        side, line = self.side, self.line
        if side.cheat:
            return Standing.VOID
        if line and line.taken:
            return Standing.TAKEN
        if side.deciding:
            return Standing.YOURS
        if self.unsent:
            return Standing.UNSENT
        if line and line.listening and (standing := self._standing_online(line)):
            return standing
        if side.match.result is None:
            return Standing.THEIRS
        return Standing.DONE if side.verified else Standing.UNCHECKED

    def _standing_online(self, line: Line) -> Standing | None:
        side = self.side
        if side.verified:
            if self.kept.seen < len(side.match.steps):
                return Standing.ENDED
            return Standing.OFFERED if line.offer and not line.rematch else None
        if line.awaits_rematch(side):
            return Standing.OFFERING
        if self.handed_over:
            return None
        if line.cut_off:
            return Standing.CUT_OFF
        return None if line.has_sent(side) else Standing.SENDING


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

    def find(self, name: str) -> FriendMatch | None:
        """None if it is not here, or cannot be read."""
        with suppress(BadInput):
            return self[name] if name else None
        return None

    def was_removed(self, match: str) -> bool:
        return match in self._store.preference(_REMOVED).split()

    def copies(self, match: str) -> list[str]:
        """There are two if a turn was played differently on two devices, and a backup then brought them together."""
        return [name for name in self._store.texts(FRIENDS) if original_name(name) == match]

    def followed_by(self, rematch: str) -> list[str]:
        entries = self._store.items(FRIENDS).items()
        return [name for name, kept in entries if kept.online and kept.online.rematch == rematch]

    def add(self, side: Side, line: Line | None = None, friend: str = "") -> None:
        """A match that is here already stays as it is, so that no invitation is answered twice."""
        if side.id not in self:
            kept = StoredFriendMatch(
                side="", game=side.terms.game.name, friend=friend, line=line.text() if line else ""
            )
            self._open[side.id] = FriendMatch(self._store, side.id, side, kept)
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
        removed = [*self._store.preference(_REMOVED).split(), original_name(name)]
        self._store.prefer(_REMOVED, " ".join(removed[-_MOST_REMOVED:]))
