"""The controls that hand a link to a friend, and that take theirs in."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from fudaba.core.errors import BadInput
from fudaba.core.markup import Child, tag
from fudaba.friend import Invitation, Refused, wire
from fudaba.friend.refusals import Reason
from fudaba.online.link import read_link
from page.browser import dom, sharing
from page.friend import links
from page.friend.friend_play import friend_play
from page.friend.locales import _
from page.friend.proposal import Proposal
from page.friend.qr import qr_code
from page.play.screen import Shell
from page.ui.actions import tap
from page.ui.widgets import button, icon, labelled, link, sheet, text_field


def link_to(code: str) -> str:
    """Or the bare code, to paste."""
    return dom.public_link(f"friend/{code}") or code


class Sender:
    def __init__(self, shell: Shell, on_sent: Callable[[str], None] = lambda text: None) -> None:
        self._shell, self._on_sent = shell, on_sent
        self._shown_as_qr = self.copied = self._uncopied = self._unshared = ""

    def quick_button(self, text: str, **more: Any) -> Markup:
        """The share sheet where there is one, and else the clipboard."""
        if sharing.can_share():
            return button(".button.primary", tap(self.on_share, text), icon("send"), _("Send"), **more)
        return button(".button.primary", tap(self.on_copy_text, text), icon("copy"), _("Copy"), **more)

    def render(self, label: str, text: str, *, with_qr: bool = False) -> Markup:
        as_qr = with_qr or text == self._shown_as_qr
        status = {
            self._unshared: _("Sharing did not work, so nothing was sent. Copy the link instead."),
            self._uncopied: _("Select the text above, and copy it by hand."),
            self.copied: _("Copied."),
        }
        return tag(
            ".sender",
            labelled(label, tag("input", value=text, readonly=True, id="link")),
            tag(
                ".actions",
                self.quick_button(text),
                sharing.can_share() and button(".button", tap(self.on_copy_text, text), icon("copy"), _("Copy")),
                not with_qr
                and button(".button", tap(self.on_qr, text), icon("qr-code"), _("QR code"), aria_pressed=as_qr),
            ),
            tag("small.note", status.get(text), role="status"),
            as_qr and qr_code(text, label),
        )

    def on_qr(self, text: str) -> None:
        self._shown_as_qr = "" if text == self._shown_as_qr else text
        self._on_sent(text)
        self._shell.draw()
        dom.scroll_to(".qr", "nearest")

    def on_share(self, text: str) -> None:
        self._shell.spawn(self._shared(text, sharing.share(text)), for_screen=True)

    def on_copy_text(self, text: str) -> None:
        self._shell.spawn(self._copied(text, sharing.copy(text)), for_screen=True)

    async def _shared(self, text: str, answer: Awaitable[sharing.Shared]) -> None:
        outcome = await answer
        self.copied = self._uncopied = self._unshared = ""
        if outcome is sharing.Shared.SENT:
            self._on_sent(text)
        elif outcome is sharing.Shared.FAILED:
            self._unshared = text
            self._show_other_ways(text)
        self._shell.draw()

    async def _copied(self, text: str, answer: Awaitable[bool]) -> None:
        if await answer:
            self.copied = text
            self._on_sent(text)
        else:
            self.copied, self._uncopied = "", text
            self._show_other_ways(text)
        self._shell.draw()

    def _show_other_ways(self, text: str) -> None:
        if not dom.has("input[readonly]"):
            self._shell.open_sheet(lambda: sheet(_("Your link"), self.render(_("Link"), text)))


class PasteBox:
    """Opens any of our links as soon as it is pasted. Beside a `match`, it asks before leaving for another."""

    def __init__(self, shell: Shell, match: str | None = None) -> None:
        self._shell, self._match = shell, match
        self._text = ""
        self.problem: BadInput | None = None
        self._elsewhere = ""

    def render(self, label: str) -> Child:
        field = text_field(label, "paste", self.on_paste, self._text, autocapitalize="off", spellcheck="false")
        return tag(
            ".paste-box",
            tag(".inline-form", field, button(".button", self.on_read_clipboard, icon("clipboard-paste"), _("Paste"))),
            tag("p.problem", str(self.problem or ""), role="alert"),
            link(".button", f"friend/{self._elsewhere}", _("Open it there")) if self._elsewhere else None,
        )

    def on_paste(self, text: str) -> None:
        self._text, self.problem, self._elsewhere = "", None, ""
        try:
            if text.strip():
                self._open(text)
        except BadInput as problem:
            self.problem = problem
            # The rest of it may be on its way; anything else would only spoil the next paste.
            self._text = text if isinstance(problem, Refused) and problem.reason in (Reason.CUT, Reason.NO_CODE) else ""
        if not self._text:
            dom.empty_field("#field-paste")

    def _open(self, text: str) -> None:
        if (address := self._shell.destination(text)) and not address.startswith("friend/"):
            self._shell.go(address)
            return
        friends, sent = friend_play(self._shell), read_link(text)
        code = wire.wrap(wire.unwrap(text))
        if self._match is None:
            self._shell.go(f"friend/{code}")
        elif sent.match == self._match:
            name, proposal = links.take(friends.matches, sent)
            self._shell.open_sheet(None)
            if proposal and friends.relays:
                self._shell.go(f"friend/{code}", opener=partial(Proposal, self._shell, name, proposal))
            elif f"friends/{name}" != dom.address():  # It answers another copy of the match.
                self._shell.go(f"friends/{name}", replace=True)
        else:
            is_invitation = isinstance(links.message_in(sent), Invitation)
            self._elsewhere = code if sent.match in friends.matches or is_invitation else ""
            raise Refused(Reason.WRONG_MATCH)

    def on_read_clipboard(self) -> None:
        self._shell.spawn(self._paste(sharing.clipboard()), for_screen=True)

    async def _paste(self, clipboard: Awaitable[str | None]) -> None:
        if text := await clipboard:
            self._shell.act(lambda: self.on_paste(text))
        else:
            dom.focus("#field-paste")
