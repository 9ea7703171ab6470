"""What a match by link needs from the player now: a link to send, or one to open."""

from markupsafe import Markup

from page.friend import live
from page.friend.correspondence import Correspondence
from page.friend.desk import Line
from page.friend.locales import _
from page.friend.passing import Sender, link_to
from page.markup import Child, tag
from page.widgets import button, icon, icon_button


def errand(post: Correspondence) -> str:
    side = post.side
    who = side.friend or _("your friend")
    if not post.unsent:
        if side.verified:
            return _("Checked: the match was played fairly.")
        if side.match.result is not None:
            return _("One last link from {who} checks the match and opens its review.", who=who)
        return _("Waiting for a link from {who}.", who=who)
    if side.verified:
        return _("Checked: all was fair. Send this last link, so that {who} can check too.", who=who)
    if side.match.result is not None:
        return _("Send {who} the result.", who=who)
    if not side.turns:
        return _("Send this invitation to a friend.")
    if len(side.turns) == 1:
        return _("Send this link back to {who}, and the match begins.", who=who)
    if not side.turns[-1].steps:
        return _("The next move is theirs. Send {who} this link, so that they can draw.", who=who)
    return _("Send {who} the link with your move.", who=who)


def unsaved() -> Child:
    words = _("Your link cannot be sent until the match is saved. Make room in this browser's storage.")
    return [tag("p.words", words, role="status"), button(".button", "save_again", _("Try again"), id="save-again")]


def dock(post: Correspondence, line: Line | None, sender: Sender) -> Markup | None:
    if post.side.code and not post.saved:
        return tag("section.dock.errand.urgent", unsaved(), aria_label=_("Links"), id="errand")
    code, trouble = post.code, "" if post.side.verified else live.trouble(line)
    if line and line.state == "open" and not line.problem:
        code = None
    if not (code or trouble or post.side.verified):
        return None
    ways = _("QR code and other ways")
    if code is None:
        controls = [icon_button("x", "hang_up", _("Close")) if trouble else icon("shield-check")]
    elif post.unsent or trouble or post.side.verified:
        send = sender.quick_button(link_to(code), id="send", aria_keyshortcuts="S")
        controls = [send, icon_button("ellipsis", "exchange", ways)]
    else:
        controls = [button(".button", "exchange", icon("clipboard-paste"), _("Links"), id="do-exchange")]
    copied = _("Copied.") if code and sender.copied == link_to(code) else ""
    return tag(
        "section.dock.errand",
        tag("p.words", trouble or f"{copied} {errand(post)}".strip(), role="status"),
        controls,
        when={"urgent": post.unsent or trouble},
        aria_label=_("Links"),
        id="errand",
    )
