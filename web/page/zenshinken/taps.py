"""What each tap on Zenshinken's table does."""

import time
from collections.abc import Iterable

from markupsafe import Markup

from fudaba.core.markup import tag
from fudaba.zenshinken.cards import summary
from fudaba.zenshinken.view import BoutView
from page.play.table import Table
from page.ui.glossary import explained
from page.ui.widgets import sheet
from page.zenshinken.cards import face, labelled_face
from page.zenshinken.locales import _
from page.zenshinken.terms import terms
from page.zenshinken.turn import flip_target, no_link, turn_of

LATE_SECONDS = 0.4
"""A tap this soon after an unasked draw was meant for the button as it was before."""


class BoutTaps:
    def __init__(self, table: Table[BoutView]) -> None:
        self.table = table

    def on_read(self, card_id: str) -> None:
        def reading() -> Markup:
            card = self.table.scene().view.cards[card_id]
            return sheet(card.name, tag(".reading", face(card), tag("p", explained(terms, lambda: summary(card)))))

        self.table.open_sheet(reading)

    def on_card(self, card_id: str) -> None:
        scene = self.table.scene()
        turn, card = turn_of(scene), scene.view.cards[card_id]
        if turn.step in ("open", "link"):
            self.table.take([*scene.draft, f"play {card_id}"])
        elif card.stance in turn.stances:
            self.table.session.redraft([*turn.played, turn.stances[card.stance]])
        elif turn.step == "flip":
            self.table.remark = _(
                "{card} needs {stance}, which is two flips away. You may flip only one digit a turn.",
                card=card.name,
                stance=card.stances[card.stance],
            )
        elif turn.step == "draw":
            self.table.remark = no_link(scene)
        else:
            self.on_read(card_id)

    def on_flip(self, digit: int) -> None:
        turn = turn_of(self.table.scene())
        if turn.stances:
            move = turn.stances[flip_target(turn, digit)]
            self.table.session.redraft(turn.played if move == "keep" else [*turn.played, move])
        elif turn.step == "open":
            self.table.remark = _("Play a card or pass first. You flip a digit at the end of your turn.")
        else:
            self.table.remark = _("You can flip one digit at the end of your turn, after you draw.")

    def on_main(self) -> None:
        if time.monotonic() - self.table.went_on_at < LATE_SECONDS:
            return
        turn = turn_of(self.table.scene())
        if turn.stances:
            self.table.session.play(*turn.played, turn.stances[turn.stance or 0])
            return
        if turn.step in ("open", "link"):
            self.table.session.add("end")
        if turn.step == "stall" or turn_of(self.table.scene()).step == "draw":
            self.table.session.confirm()

    def on_unseen(self) -> None:
        def unseen() -> Markup:
            view = self.table.scene().view
            note = _("{n} of these are in their hand, and the rest in their deck.", n=view.hand_sizes[1 - view.seat])
            return sheet(_("What they may hold"), tag("p", note), tag(".theirs", spread(view, view.unseen)))

        self.table.open_sheet(unseen)

    def on_deck(self) -> None:
        def deck() -> Markup:
            view = self.table.scene().view
            return sheet(
                _("Your deck"),
                tag("p", _("These are sorted by stance. You draw them in a random order.")),
                spread(view, view.deck),
            )

        self.table.open_sheet(deck)

    def on_discards(self, seat: int) -> None:
        def discards() -> Markup:
            scene = self.table.scene()
            return sheet(f"{_('Discards')} · {scene.names[seat]}", spread(scene.view, scene.view.discards[seat]))

        self.table.open_sheet(discards)


def spread(view: BoutView, ids: Iterable[str]) -> Markup:
    cards = [labelled_face(view.cards[card]) for card in ids]
    return tag(".spread", cards) if cards else tag("p.note", _("No cards."))
