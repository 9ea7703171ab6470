"""One match after another with the same friend, and the score between the two."""

from collections import Counter
from dataclasses import replace

from fudaba.online import rematch
from page.friend.matches import FriendMatch, FriendMatches
from page.play.players import Outcome
from page.storage.friends import FRIENDS
from page.storage.merging import original_name
from page.storage.store import Store


def is_offered(friendly: FriendMatch) -> bool:
    """Whether the friend has asked for a rematch that this side has not taken up."""
    channel = friendly.channel
    return bool(channel and channel.offer and channel.offered_link().match != channel.rematch)


def is_possible(matches: FriendMatches, friendly: FriendMatch) -> bool:
    """Not once the rematch has been played and removed: it would be made again with secrets that are out."""
    channel = friendly.channel
    if channel is None or not (channel.confirmed and channel.listening):
        return False
    return channel.rematch in matches or is_offered(friendly) or not (channel.rematch or channel.theirs.by_link)


def begin(matches: FriendMatches, friendly: FriendMatch) -> str:
    """Offer the rematch, or accept the friend's offer. Gives its name."""
    channel = friendly.channel
    assert channel is not None
    if channel.rematch in matches:
        return channel.rematch
    side, fresh = (rematch.accepted if is_offered(friendly) else rematch.offered)(friendly.side, channel)
    matches.add(side, fresh, friend=friendly.friend)
    friendly.keep(replace(channel, rematch=side.id))
    return side.id


def current(matches: FriendMatches, name: str) -> str:
    """The name of the last match here in a run of rematches."""
    seen = {name}
    while (friendly := matches.find(name)) and (channel := friendly.channel) and channel.rematch not in seen:
        if channel.rematch not in matches:
            break
        seen.add(name := channel.rematch)
    return name


def previous(matches: FriendMatches, friendly: FriendMatch) -> FriendMatch | None:
    """The match of which this is the rematch."""
    return next(filter(None, map(matches.find, matches.followed_by(friendly.side.id))), None)


def withdraw(matches: FriendMatches, name: str) -> None:
    """Call before removing a match. An offer that was never taken up may be made again."""
    if (offer := matches.find(name)) and offer.channel and offer.channel.awaits_rematch(offer.side):
        for earlier in filter(None, map(matches.find, matches.followed_by(offer.side.id))):
            if earlier.channel:
                earlier.keep(replace(earlier.channel, rematch=""))


def uncross(matches: FriendMatches, name: str) -> dict[str, str]:
    """If both have offered, seat 1 accepts in place of its own offer. Gives the new name by the old."""
    friendly = matches.find(name)
    if not (friendly and friendly.channel and friendly.side.seat == 1 and is_offered(friendly)):
        return {}
    if (own := matches.find(friendly.channel.rematch)) is None or own.side.turns:
        return {}
    matches.remove(own.name)
    return {own.name: begin(matches, friendly)}


def score(store: Store, friendly: FriendMatch) -> Counter[Outcome]:
    """Of the checked matches that are kept here: those in this run of rematches, and others under the same name."""
    series, found = friendly.channel.series if friendly.channel else None, {}
    for name, kept in store.items(FRIENDS).items():
        same_friend = (kept.channel and kept.channel.series == series) or (
            kept.friend and kept.friend == friendly.friend
        )
        if same_friend and kept.outcome in list(Outcome):
            found[original_name(name)] = Outcome(kept.outcome)
    return Counter(found.values())
