"""What is said about a match that is played online: where the last move is, the score, and the greetings."""

from collections import Counter
from collections.abc import Callable

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.friend import Cheat
from fudaba.online.channel import Channel
from fudaba.online.turns import Conflict
from page.friend import rematches
from page.friend.locales import _, ngettext
from page.friend.matches import FriendMatch
from page.play.players import Outcome
from page.ui.actions import tap
from page.ui.widgets import button, icon, sheet


def privacy() -> str:
    return _(
        "Moves are encrypted and sent through public Nostr relays. They see only your IP address, and when and how "
        "much you send."
    )


def what_relays_see() -> Markup:
    return tag("p.note.small-print", privacy())


def may_close() -> str:
    return _("You can close this page. Home will show when it is your turn.")


def no_relay(*, clock: bool) -> str:
    return (
        _("This device's clock seems to be wrong. Check its date and time.") if clock else _("Cannot reach any relay.")
    )


def meanwhile(friendly: FriendMatch) -> str:
    """What the player can do while no relay answers."""
    if friendly.side.deciding:
        return _("Still trying. You can play your turn.")
    return _("Still trying. You can send a link instead.")


def progress(friendly: FriendMatch, channel: Channel) -> tuple[str, Child, str]:
    """A name for the state, its icon and its words."""
    side, who = friendly.side, friendly.who
    if side.deciding:
        return "yours", icon("swords"), _("Your turn")
    if side.verified and rematches.is_offered(friendly):
        return "offered", icon("repeat"), _("{who} wants a rematch.", who=who)
    if side.verified:
        return "checked", icon("shield-check"), _("Checked: the match was played fairly.")
    if channel.awaits_rematch(side):
        return "sent", icon("hourglass"), _("You have asked {who} for a rematch.", who=who)
    if not (channel.has_sent(side) or friendly.handed_over):
        return "sending", icon("loader"), _("Sending…")
    if side.match.result is not None:
        return "sent", icon("check"), _("Sent. The match will be checked once {who} has seen it.", who=who)
    if not channel.confirmed and not side.dealt:
        return "sent", icon("check"), _("You have accepted. The match begins when {who} sees it.", who=who)
    if not (side.dealt and side.turns[-1].steps):
        return "sent", icon("hourglass"), _("Waiting for {who}'s move.", who=who)
    return "sent", icon("check"), _("Sent. Waiting for {who}.", who=who)


def problem_words(problem: Conflict | Cheat, who: str) -> str:
    if isinstance(problem, Cheat):
        return str(problem)
    return {
        Conflict.PLAYED_ELSEWHERE: _(
            "This match has continued on another device. Play on there, or import a newer backup from it."
        ),
        Conflict.OUT_OF_STEP: _(
            "{who} has answered a turn that this browser has not seen. Did you play it somewhere else?", who=who
        ),
        Conflict.TWO_OF_OURS: _(
            "Your devices sent two different moves for one turn. The one that reached {who} first counts.", who=who
        ),
        Conflict.TWO_OF_THEIRS: _("{who} sent two different moves for one turn. The first counts.", who=who),
    }[problem]


def score_line(score: Counter[Outcome], who: str) -> str:
    """Empty before the first result."""
    if not score:
        return ""
    words = _("You {won} – {lost} {who}", won=score[Outcome.WON], lost=score[Outcome.LOST], who=who)
    draws = score[Outcome.DRAWN]
    return f"{words} · {ngettext('{n} draw', '{n} draws', draws)}" if draws else words


def _phrases() -> list[str]:
    """A greeting is sent as its place here, so new ones go at the end."""
    return [
        _("Hello, and good luck!"),
        _("Nice move!"),
        _("Oops!"),
        _("Let me think…"),
        _("I'll be back later."),
        _("Good game, thank you!"),
    ]


def greetings(friendly: FriendMatch) -> list[str]:
    """Each side's latest, if it is from this turn or the one before. The name comes last, as it may be cut off."""
    phrases, turns, channel = _phrases(), len(friendly.side.turns), friendly.channel or Channel()
    return [
        _("“{greeting}” – {who}", greeting=phrases[emote.phrase], who=name)
        for emote, name in ((channel.heard, friendly.who), (channel.said, _("You")))
        if emote.nth and emote.number >= turns - 1 and emote.phrase < len(phrases)
    ]


def greeting_sheet(on_greet: Callable[[int], None], *, enabled: bool) -> Markup:
    choices = (button("", tap(on_greet, place), words, enabled=enabled) for place, words in enumerate(_phrases()))
    limit = None if enabled else tag("p.note", _("You can send more after the next move."))
    return sheet(_("Send a greeting"), tag("nav.menu", choices), limit)
