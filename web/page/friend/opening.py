"""What opening a friend's link leads to: the match, an invitation to accept, or the reason why not."""

from markupsafe import Markup

from fudaba.core.errors import BadInput
from fudaba.core.markup import tag
from fudaba.friend import Invitation, Refused, Side, Terms, wire
from fudaba.friend.refusals import Reason
from page.friend import calls
from page.friend.calls import Call
from page.friend.challenge import Preparing, challenge_card
from page.friend.friend_play import friend_play
from page.friend.link_controls import PasteBox, Sender, link_to
from page.friend.locales import _
from page.friend.matches import NotHere
from page.play.card_sets import PICK, CardSets
from page.play.choices import Choices
from page.play.rules import rules_text
from page.play.screen import Redirect, Screen, Shell
from page.ui.widgets import button, link, page, sheet


def open_link(shell: Shell, code: str) -> Screen:
    friends, match = friend_play(shell), None
    try:
        sent = calls.read(code)
        match = sent.match
        if invitation := friends.new_invitation(sent):
            return Invited(shell, invitation, sent if isinstance(sent, Call) else None)
        name = friends.take(sent)
    except NotHere:
        return Elsewhere(shell, code)
    except BadInput as problem:
        return Refusal(shell, problem, match if match and match in friends.matches else None)
    raise Redirect(f"friends/{name}")


class Invited(Preparing):
    def __init__(self, shell: Shell, invitation: Invitation, offer: Call | None) -> None:
        sets = CardSets(shell.store)
        self.invitation, self.offer, self.terms = invitation, offer, Terms.of(invitation, sets.find_cards)
        super().__init__(shell, self.terms.game.name, Choices.last(shell.store, self.terms.game.name))
        if cards := self.terms.setup.get("cards"):  # The decks on offer must be of the invitation's cards.
            self.form.choices.picks[PICK] = next(kept.id for kept in sets.of_game(self.game) if kept.is_named_by(cards))

    def render(self) -> Markup:
        return page(
            _("An invitation"),
            challenge_card(self.form, self.terms, self.terms.author(1), self.invitation.greeting.name),
            tag(
                "p",
                _("A card game for two. You will connect and play live.")
                if self.offer
                else _("A card game for two. You take turns by sending each other a link, with no time limit."),
            ),
            self.name_field(),
            self.form.deck_field(),
            self.where_it_lives(),
            tag(
                ".actions.sticky",
                button(".button", self.on_rules, _("How to play")),
                button(".button.primary", self.on_accept, _("Accept"), id="start"),
            ),
        )

    def on_rules(self) -> None:
        """In a sheet, so that the invitation stays open."""
        self.shell.open_sheet(lambda: sheet(_("How to play"), rules_text(self.game)))

    def on_accept(self) -> None:
        friends, (deck, _setup) = friend_play(self.shell), self.deck_and_setup()
        cards = self.terms.setup.get("cards")
        friends.begin(Side.accept(self.invitation, name=self.name, deck=deck, find_cards=lambda game, digest: cards))
        if self.offer:
            friends.dial(self.invitation.match, self.offer)
        self.shell.go(f"friends/{self.invitation.match}", replace=True)


class Refusal(Screen):
    def __init__(self, shell: Shell, problem: BadInput, match: str | None) -> None:
        super().__init__(shell)
        self.problem, self.match, self.box = problem, match, PasteBox(shell)

    def render(self) -> Markup:
        return page(
            _("A friend's link"),
            tag(".notice-card", tag("h2", str(self.problem)), tag("p", _("Nothing has changed.")), role="alert"),
            link(".button.primary", f"friends/{self.match}", _("Go to the match")) if self.match else None,
            isinstance(self.problem, Refused)
            and self.problem.reason == Reason.OTHER_CARDS
            and link(".button.primary", "workshop", _("Add a card set")),
            self.box.render(_("Paste a link")),
            back="friends",
        )


class Elsewhere(Screen):
    def __init__(self, shell: Shell, code: str) -> None:
        super().__init__(shell)
        self.link, self.sender = link_to(wire.wrap(wire.unwrap(code))), Sender(shell)

    def render(self) -> Markup:
        steps = (
            _("Copy the link below."),
            _("Open Fudaba in the browser or app in which you began the match."),
            _("Choose Friends, and paste the link there."),
        )
        return page(
            _("A friend's link"),
            tag(
                ".notice-card",
                tag("h2", str(NotHere())),
                tag("p", _("Messengers often open links in a browser of their own, which cannot see your matches.")),
                tag("ol", (tag("li", step) for step in steps)),
                role="alert",
            ),
            self.sender.render(_("Link"), self.link),
        )
