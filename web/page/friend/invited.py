"""An invitation to a match that is not here yet, with any cards of the host's own."""

import asyncio
from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from fudaba.core.errors import BadCards, BadInput
from fudaba.core.markup import Child, tag
from fudaba.friend import Invitation, Reason, Refused, Side, Terms
from fudaba.games import game_named
from fudaba.online import cards
from fudaba.online.channel import Channel, Mode
from fudaba.online.link import OnlineLink
from page.friend.challenge import Preparing, challenge_card
from page.friend.friend_play import friend_play
from page.friend.locales import _
from page.friend.online_status import no_relay, what_relays_see
from page.play.card_sets import PICK, CardSets, NamedSet, lend
from page.play.choices import Choices
from page.play.rules import rules_text
from page.play.screen import Screen, Shell
from page.ui.paging import Pager
from page.ui.widgets import button, page, sheet

Faces = Callable[[NamedSet], list[Markup]]
"""Gives every card of a set as the workshop shows it."""


def open_invitation(shell: Shell, faces: Faces, invitation: Invitation, link: OnlineLink | None) -> Screen:
    """Raises `BadInput`."""
    try:
        return Invited(shell, faces, invitation, link, link.cards if link else b"")
    except Refused as refusal:
        if refusal.reason == Reason.OTHER_CARDS and link and link.pieces and friend_play(shell).relays:
            return CardsToFetch(shell, faces, invitation, link)
        raise


class Invited(Preparing):
    def __init__(self, shell: Shell, faces: Faces, invitation: Invitation, link: OnlineLink | None, packed: bytes):
        sets = CardSets(shell.store)

        def find_cards(game: str, digest: str) -> object:
            own = sets.find_cards(game, digest)
            return cards.unpacked(packed, game_named(game).card_format) if packed and own is None else own

        self.invitation, self.terms = invitation, Terms.of(invitation, find_cards)
        self.link = link if friend_play(shell).relays else None
        super().__init__(shell, self.terms.game.name, Choices.last(shell.store, self.terms.game.name))
        self.faces: list[Markup] = []
        self.pager = Pager()
        if rows := self.terms.setup.get("cards"):  # The decks on offer must be of the invitation's cards.
            kept = next((kept for kept in sets.of_game(self.game) if kept.is_named_by(rows)), None)
            if (kept := kept or lend(self.game, rows)).problems:
                raise BadCards(kept.problems)
            self.form.choices.picks[PICK] = kept.id
            self.faces = [] if kept.ours else faces(kept)

    def render(self) -> Markup:
        host = self.invitation.greeting.name
        steps = [
            tag("h2", _("{who} invites you to a match.", who=host or _("Your friend"))),
            tag(
                "p",
                _("A card game for two, played online. No account, and no time limit.")
                if self.link
                else _("A card game for two. You take turns by sending each other a link, with no time limit."),
            ),
            tag("p", tag("b", _("This match uses custom cards. Look them over below first."))) if self.faces else None,
            what_relays_see() if self.link else None,
            self.name_field(),
            self.form.deck_field(),
            self.where_it_lives(),
            self._cards(),
            tag(
                ".actions.sticky",
                button(".button", self.on_rules, _("How to play")),
                button(".button.primary", self.on_accept, _("Accept"), id="start"),
            ),
        ]
        card = challenge_card(self.form, self.terms, self.terms.author(1), host, introduce=True)
        return page(_("An invitation"), tag(".lobby", card, tag(".steps", steps)), wide=True)

    def _cards(self) -> Child:
        shown = [tag(".set-card", face) for face in self.pager.page_of(self.faces)]
        return bool(shown) and [
            tag("h2", _("The cards in this match")),
            tag(f".gallery.of-{self.game}", shown),
            self.pager.render(),
        ]

    def on_rules(self) -> None:
        """In a sheet, so that the invitation stays open."""
        self.shell.open_sheet(lambda: sheet(_("How to play"), rules_text(self.shell, self.game)))

    def on_accept(self) -> None:
        (deck, _setup), rows, link = self.deck_and_setup(), self.terms.setup.get("cards"), self.link
        side = Side.accept(self.invitation, name=self.name, deck=deck, find_cards=lambda game, digest: rows)
        channel = Channel.fresh(side.id).with_peer(link.public, Mode(0, link.mode_changes)) if link else None
        friend_play(self.shell).begin(side, channel)
        self.shell.go(f"friends/{side.id}", replace=True)


class CardsToFetch(Screen):
    """The set is too large for a link. No relay is asked for it until the player says so."""

    def __init__(self, shell: Shell, faces: Faces, invitation: Invitation, link: OnlineLink) -> None:
        super().__init__(shell)
        self.friends, self.link, self.host = friend_play(shell), link, invitation.greeting.name
        self._invited = partial(Invited, shell, faces, invitation, link)
        self.problem: BadInput | None = None

    def render(self) -> Markup:
        asked = self.friends.online.fetching is self.link
        return page(
            _("An invitation"),
            tag("h2", _("{who} invites you to play with custom cards.", who=self.host or _("Your friend"))),
            tag("p", _("They do not fit in a link. Fetch them, and look them over before you accept.")),
            what_relays_see(),
            tag("p.waiting", self._progress(), role="status")
            if asked
            else button(".button.primary", self.on_fetch, _("Show the cards"), id="fetch-cards"),
        )

    def _progress(self) -> str:
        download = self.friends.online.download
        if self.problem:
            return str(self.problem)
        if self.friends.library_missing or (download and download.cut_off):
            ask = _("Ask your friend for the card set as a file.")
            return _("{first} {second}", first=no_relay(clock=False), second=ask)
        if download and download.looked:
            return _("The cards have not arrived yet. They will when your friend next opens Fudaba.")
        return _("Fetching the cards…")

    def on_fetch(self) -> None:
        self.friends.online.fetching = self.link
        self.friends.refresh()
        self.shell.spawn(self._stop_on_leaving(), for_screen=True)

    async def _stop_on_leaving(self) -> None:
        try:
            await asyncio.Event().wait()
        finally:
            self.friends.online.fetching = None
            self.friends.refresh()

    def storage_changed(self) -> None:
        download = self.friends.online.download
        if self.friends.online.fetching is self.link and download and (packed := download.data):
            try:
                invited = self._invited(packed)
            except BadInput as problem:
                self.problem = problem
            else:
                self.shell.go(f"friend/{self.link.code}", replace=True, opener=lambda: invited)
                return
        self.shell.draw()
