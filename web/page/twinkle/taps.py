"""What a tap on Twinkle Master's table does: it goes towards a move, or it opens a sheet to read."""

from markupsafe import Markup

from fudaba import IllegalMove
from fudaba.core.markup import Child, tag
from fudaba.twinkle.view import BattleView
from page.play.table import Table
from page.twinkle.cards import explained_card
from page.twinkle.drafting import Drafting, square_with_id
from page.twinkle.legend import legend
from page.twinkle.locales import _
from page.twinkle.pictures import portrait
from page.twinkle.tiles import tile_at
from page.ui.actions import tap
from page.ui.widgets import button, sheet


class BattleTaps(Drafting):
    def __init__(self, table: Table[BattleView]) -> None:
        super().__init__(table.scene, lambda: table.session)
        self.table = table

    def on_square(self, seat: int, name: str) -> None:
        turn = self.turn()
        piece = turn.board.piece(seat, name)
        try:
            if self.touch((seat, name)):
                return
        except IllegalMove as refusal:
            self.table.remark = str(refusal)
            if turn.intent.moving or turn.intent.aimed == (seat, name) or (seat, name) in turn.taps:
                return  # The tap was plainly meant as a move.
        if piece:
            self._show_card(piece.card, seat, self.table.remark)

    def on_lift(self, identity: str) -> None:
        if square := square_with_id(identity):
            self.lift(square[1])

    def on_drop(self, identity: str) -> None:
        if self.table.scene().deciding:
            self.drop(square_with_id(identity))

    def on_read(self, card_id: str) -> None:
        self._show_card(card_id, None, "")

    def on_read_tile(self, seat: int, card_id: str) -> None:
        self._show_card(card_id, seat, "")

    def on_piles(self, seat: int) -> None:
        """Two people share one screen, and a deck list is secret (TH18). So theirs is shown only on request."""
        self.table.open_sheet(
            lambda: self._piles(with_deck=not self.table.scene().shared, offer=seat == self.table.scene().view.seat)
        )

    def on_own_deck(self) -> None:
        self.table.open_sheet(lambda: self._piles(with_deck=True))

    def _show_card(self, card_id: str, seat: int | None, reason: str) -> None:
        def card_sheet() -> Markup:
            view = self.turn().board
            card, field = view.cards[card_id], () if seat is None else view.fields[seat]
            tiles = (tile_at(view, seat or 0, piece.square) for piece in field if piece and piece.card == card_id)
            return sheet(
                str(card.name),
                reason and tag("p.problem", reason),
                explained_card(card),
                (legend(tile, view) for tile in tiles if tile),
            )

        self.table.open_sheet(card_sheet)

    def _piles(self, *, with_deck: bool, offer: bool = False) -> Markup:
        scene = self.table.scene()
        view = self.turn(scene).board

        def pile(title: str, ids: tuple[str, ...]) -> Child:
            cards = (
                button(".cameo", tap(self.on_read, card), portrait(view.cards[card]), str(view.cards[card].name))
                for card in ids
            )
            return [tag("h3", title), tag(".cameos", cards) if ids else tag("p.note", _("No cards."))]

        own, other = view.seat, 1 - view.seat
        hidden = _("Deck · {who}: {n}", who=scene.names[other], n=view.deck_sizes[other])
        own_title = _("Deck · {who}: {n}", who=scene.names[own], n=len(view.deck))
        request = button(".button", self.on_own_deck, _("Show it to {who} only", who=scene.names[own]), id="own-deck")
        return sheet(
            _("Graveyards and decks"),
            (pile(_("Graveyard · {who}", who=scene.names[seat]), view.graveyards[seat]) for seat in (other, own)),
            pile(own_title, view.deck) if with_deck else [tag("h3", own_title), offer and request],
            pile(hidden, scene.opposite.deck) if scene.opposite else tag("h3", hidden),
        )
