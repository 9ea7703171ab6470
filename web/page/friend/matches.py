"""The matches with friends that this browser holds. Every change is saved before it is shown or sent."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from fudaba.core.errors import BadInput
from fudaba.friend import Side
from fudaba.friend.messages import Message
from fudaba.online.channel import Channel
from fudaba.online.mailbox import online_link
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
    def channel(self) -> Channel | None:
        return self.kept.channel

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
        return saved is not None and (saved.side, saved.online) == (self.kept.side, self.kept.online)

    @property
    def code(self) -> str | None:
        """What may be sent. If a reload lost a turn that the friend has, the match could never go on."""
        channel = self.channel
        if not self.saved:
            return None
        if channel and channel.public and (channel.listening or channel.peer):
            # While the player decides, it is only good for asking the friend to come online.
            return online_link(self.side, channel).code if self.side.code or not channel.confirmed else None
        # A channel's public key takes a moment to work out, and the link would be a different one after that.
        return None if channel and channel.listening and not channel.cut_off else self.side.code

    @property
    def handed_over(self) -> bool:
        return self.side.code in (None, self.kept.sent)

    @property
    def by_link(self) -> bool:
        """Whether our latest message has to go as a link."""
        return self.channel is None or self.channel.needs_link(self.side)

    @property
    def unsent(self) -> bool:
        return self.by_link and not self.handed_over

    @property
    def delivered(self) -> bool:
        """Whether our latest message has left this browser, by the way that the friend expects it."""
        channel = self.channel
        by_relay = channel is not None and not self.by_link and (channel.receipt or channel.has_sent(self.side))
        return by_relay or self.handed_over

    @property
    def players(self) -> list[Player]:
        return seated(self.side.seat, Player(Role.FRIEND, self.friend))

    def keep(self, channel: Channel) -> None:
        self.store(online=channel.text())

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
        side, channel = self.side, self.channel
        if side.cheat:
            return Standing.VOID
        if channel and channel.taken:
            return Standing.TAKEN
        if side.deciding:
            return Standing.YOURS
        if self.unsent:
            return Standing.UNSENT
        if channel and channel.listening and (standing := self._standing_online(channel)):
            return standing
        if side.match.result is None:
            return Standing.THEIRS
        return Standing.DONE if side.verified else Standing.UNCHECKED

    def _standing_online(self, channel: Channel) -> Standing | None:
        side = self.side
        if side.verified:
            if self.kept.seen < len(side.match.steps):
                return Standing.ENDED
            return Standing.OFFERED if channel.offer and not channel.rematch else None
        if channel.awaits_rematch(side):
            return Standing.OFFERING
        if self.handed_over:
            return None
        if channel.cut_off:
            return Standing.CUT_OFF
        return None if channel.has_sent(side) else Standing.SENDING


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
        return [name for name, kept in entries if kept.channel and kept.channel.rematch == rematch]

    def add(self, side: Side, channel: Channel | None = None, friend: str = "") -> None:
        """A match that is here already stays as it is, so that no invitation is answered twice."""
        if side.id not in self:
            kept = StoredFriendMatch(
                side="", game=side.terms.game.name, friend=friend, online=channel.text() if channel else ""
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
