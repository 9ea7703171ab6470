"""What opening a friend's link leads to: the match, an invitation to accept, or the reason why not."""

from markupsafe import Markup

from fudaba.core.errors import BadInput
from fudaba.core.markup import tag
from fudaba.friend import Invitation, Refused, wire
from fudaba.friend.refusals import Reason
from fudaba.online.link import OnlineLink, read_link
from page.friend import links, rematches
from page.friend.friend_play import friend_play
from page.friend.invited import Faces, open_invitation
from page.friend.link_controls import PasteBox, Sender, link_to
from page.friend.locales import _
from page.friend.matches import NotHere
from page.friend.proposal import Proposal
from page.play.screen import Redirect, Screen, Shell
from page.ui.widgets import broken_link, link, page


class Removed(BadInput):
    def __str__(self) -> str:
        return _("You have removed that match from this browser. If it is in a backup, you can import it again.")


def open_link(shell: Shell, faces: Faces, code: str) -> Screen:
    friends, match = friend_play(shell), ""
    try:
        sent = read_link(code)
        match, message = sent.match, links.message_in(sent)
        if isinstance(message, Invitation) and match not in friends.matches:
            return open_invitation(shell, faces, message, sent if isinstance(sent, OnlineLink) else None)
        name, proposal = links.take(friends.matches, sent)
    except NotHere:
        return Refusal(shell, Removed(), None) if friends.matches.was_removed(match) else Elsewhere(shell, code)
    except BadInput as problem:
        return Refusal(shell, problem, match if match in friends.matches else None)
    if proposal and friends.relays:
        return Proposal(shell, name, proposal)
    # An invitation stays in the chat, and people come back through it long after the first match.
    raise Redirect(f"friends/{rematches.current(friends.matches, name) if isinstance(message, Invitation) else name}")


class Refusal(Screen):
    def __init__(self, shell: Shell, problem: BadInput, match: str | None) -> None:
        super().__init__(shell)
        self.problem, self.match, self.box = problem, match, PasteBox(shell)

    def render(self) -> Markup:
        return page(
            _("A friend's link"),
            broken_link(str(self.problem), tag("p", _("Nothing has changed."))),
            link(".button.primary", f"friends/{self.match}", _("Go to the match")) if self.match else None,
            isinstance(self.problem, Refused)
            and self.problem.reason == Reason.OTHER_CARDS
            and link(".button.primary", "workshop", _("Add a card set")),
            self.box.render(_("Paste a link")),
            link(".text", "", _("Choose a game")),
            back="friends",
        )


class Elsewhere(Screen):
    def __init__(self, shell: Shell, code: str) -> None:
        super().__init__(shell)
        self.link, self.sender = link_to(wire.wrap(wire.unwrap(code))), Sender(shell)

    def render(self) -> Markup:
        steps = (
            _("Copy the link below."),
            _("Open Fudaba in the browser or app where you began the match."),
            _("Choose Friends, and paste the link there."),
        )
        return page(
            _("A friend's link"),
            broken_link(
                str(NotHere()),
                tag("p", _("Messaging apps often open links in their own browser, which cannot see your matches.")),
                tag("ol", (tag("li", step) for step in steps)),
            ),
            self.sender.render(_("Link"), self.link),
        )
