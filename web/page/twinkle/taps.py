"""What each tap on Twinkle Master's table does."""

from itertools import takewhile

from markupsafe import Markup

from fudaba import IllegalMove
from fudaba.core.markup import Child, tag
from fudaba.twinkle import moves
from fudaba.twinkle.view import BattleView
from page.play.table import Table
from page.twinkle.cards import explained_card, piece_label, portrait
from page.twinkle.locales import _
from page.twinkle.terms import terms
from page.twinkle.turn import declared_at, turn_of
from page.ui.actions import tap
from page.ui.glossary import explained
from page.ui.widgets import button, sheet


class BattleTaps:
    def __init__(self, table: Table[BattleView]) -> None:
        self.table = table
        self.with_ability = False
        """Whether the skills on offer are those that the optional ability changes."""
        self.shoved: str | None = None
        """The enemy that the player has chosen to move next, where there is a choice."""

    def on_square(self, seat: int, name: str) -> None:
        scene = self.table.scene()
        turn = turn_of(scene, self.shoved)
        piece, own, draft = turn.board.piece(seat, name), seat == scene.view.seat, scene.draft
        if move := turn.taps.get((seat, name)):
            self.on_move(move)
        elif piece is None:
            if own and turn.step in ("pick", "confirm") and draft and draft[-1].startswith("place"):
                self.table.session.redraft([*draft[:-1], f"place {name}"])
            elif own and turn.step == "act":
                self.table.session.add(f"step {name}")
        elif turn.step == "move" and not own and name in scene.view.pending.targets:
            self.shoved = name
        elif turn.step == "act" and own and not piece.acted and name != scene.view.pending.actor:
            self.with_ability = False
            self.table.session.redraft([*(move for move in draft if move.startswith("place")), f"pick {name}"])
        else:
            if turn.step == "target" and seat == scene.view.pending.target_seat:
                try:
                    self.table.session.add(f"target {name}")
                except IllegalMove as refusal:
                    self.table.remark = str(refusal)
            self._show_card(piece.card, seat, self.table.remark)

    def on_move(self, move: str) -> None:
        if move.startswith("pick"):
            self.with_ability = False
        self.table.session.add(move)

    def on_skill(self, move: str) -> None:
        draft = self.table.scene().draft
        self.table.session.redraft([*draft[: declared_at(draft)], move])

    def on_ability(self) -> None:
        self.with_ability = not self.with_ability

    def on_effect(self, choice: str) -> None:
        self.table.session.redraft(
            [*takewhile(lambda move: move not in moves.EFFECT_CHOICES, self.table.scene().draft), choice]
        )

    def on_confirm(self) -> None:
        scene = self.table.scene()
        self.table.session.play(*scene.draft, *turn_of(scene).assumed)

    def on_read(self, card_id: str) -> None:
        self._show_card(card_id, None, "")

    def on_piles(self, seat: int) -> None:
        """Two people share one screen, and a deck list is secret (TH18). So theirs is shown only on request."""
        self.table.open_sheet(
            lambda: self._piles(with_deck=not self.table.scene().shared, offer=seat == self.table.scene().view.seat)
        )

    def on_own_deck(self) -> None:
        self.table.open_sheet(lambda: self._piles(with_deck=True))

    def _show_card(self, card_id: str, seat: int | None, reason: str) -> None:
        def card_sheet() -> Markup:
            view = turn_of(self.table.scene()).board
            card, field = view.cards[card_id], () if seat is None else view.fields[seat]
            state = (tag("p", piece_label(card, piece)) for piece in field if piece and piece.card == card_id)
            return sheet(
                str(card.name),
                reason and tag("p.problem", reason),
                explained_card(card),
                explained(terms, lambda: state),
            )

        self.table.open_sheet(card_sheet)

    def _piles(self, *, with_deck: bool, offer: bool = False) -> Markup:
        scene = self.table.scene()
        view = turn_of(scene).board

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
