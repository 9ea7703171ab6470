"""Twinkle Master's table: puts its parts together, and turns taps into moves."""

from collections.abc import Sequence
from itertools import takewhile

from markupsafe import Markup

from fudaba import IllegalMove
from fudaba.core.events import Ended, Event
from fudaba.core.game import Setup
from fudaba.twinkle import events, moves
from fudaba.twinkle.view import BattleView
from page.glossary import explained
from page.markup import Child, join, tag
from page.scene import Scene
from page.table import Table
from page.twinkle import board, outcome, panel
from page.twinkle.cards import portrait, whole_card
from page.twinkle.locales import _
from page.twinkle.setup import BattleForm
from page.twinkle.terms import terms
from page.twinkle.turn import declared_at, prompt, turn_of
from page.widgets import button, sheet

_SOUNDS: dict[type[Event], str] = {
    events.Placed: "tap",
    events.Stepped: "tap",
    events.Waited: "tap",
    events.Damaged: "hit",
    events.Healed: "star",
    events.StarsChanged: "star",
    events.RoundBegan: "star",
    events.StatusChanged: "block",
    events.Defeated: "fall",
    events.Vanished: "vanish",
}


class BattleTable(Table[BattleView]):
    hides_hands = False
    move_seconds = 0.55
    form = BattleForm
    terms = staticmethod(terms)

    with_ability = False
    """Whether the skills on offer are those that the optional ability changes."""
    shoved: str | None = None

    def render(self, scene: Scene[BattleView], footer: Markup | None = None) -> Markup:
        turn = turn_of(scene, self.shoved)
        # While a card is being placed, its skills take the place of the recap.
        news = turn.step == "place" and tag("span.news", outcome.headline(scene))
        own: Child = footer or [
            self.say(news, prompt(scene, turn, self.shoved)),
            panel.panel(scene, turn, self.with_ability),
        ]
        return tag(
            ".table.night",
            board.score(scene, turn.board),
            board.Board(scene, turn).render(),
            not scene.watching and tag(".own-side", own),
            when={"watching": scene.watching},
            data_step=turn.step,
        )

    def prompt(self, scene: Scene[BattleView]) -> str:
        return prompt(scene, turn_of(scene, self.shoved), self.shoved)

    def control_for(self, scene: Scene[BattleView], wanted: Sequence[str]) -> str:
        move = wanted[len(scene.draft)] if len(wanted) > len(scene.draft) else ""
        if move.startswith("skill"):
            offered = panel.offers(scene.view, move, self.with_ability)
            return f".skill[data-arg='{move}']" if offered else "#ability"
        turn = turn_of(scene, self.shoved)
        squares = (f"#square-{seat}-{name}" for (seat, name), tap in turn.taps.items() if tap == move)
        if move.startswith("move"):
            return next(squares, f"#square-{1 - scene.view.seat}-{move.split()[1]}")
        return next(squares, "#effect" if move in moves.EFFECT_CHOICES and move not in turn.assumed else "#main")

    def card_in(self, scene: Scene[BattleView], line: Sequence[str]) -> str | None:
        squares = [move.split()[1] for move in line if move.startswith(("place", "pick"))]
        return f"#square-{scene.view.seat}-{squares[-1]}" if squares else None

    def aside(self, scene: Scene[BattleView]) -> Child:
        """The card that the other side last brought or used."""
        shown = events.UsedSkill | events.Waited | events.Revealed
        theirs = (
            event for event in reversed(scene.events) if isinstance(event, shown) and event.seat != scene.view.seat
        )
        view, card = scene.view, next((event.card for event in theirs), None)
        return card and tag(".featured", explained(terms, whole_card(view.cards[card])))

    def near_seat(self, scene: Scene[BattleView]) -> int:
        return board.near_seat(scene)

    def rematch_setup(self, setup: Setup) -> Setup:
        return setup | {"decks": setup["decks"][::-1]}

    def log_class(self, event: Event) -> str | None:
        if isinstance(event, events.ActionEnded):
            return None
        if isinstance(event, events.Placed | events.Revealed | events.Stepped):
            return "minor"
        return "major" if isinstance(event, Ended | events.RoundBegan | events.Defeated | events.Vanished) else ""

    def teacher(self) -> str:
        return _("Rival")

    def sound(self, event: Event) -> str | None:
        return _SOUNDS.get(type(event))

    def events_shown(self, scene: Scene[BattleView]) -> tuple[Event, ...]:
        return scene.events[: len(scene.events) - turn_of(scene).held_back]

    def on_square(self, argument: str) -> None:
        scene, (owner, name) = self.scene(), argument.split()
        turn, seat = turn_of(scene, self.shoved), int(owner)
        piece, own, draft = turn.board.piece(seat, name), seat == scene.view.seat, scene.draft
        if move := turn.taps.get((seat, name)):
            self.on_move(move)
        elif piece is None:
            if own and turn.step in ("pick", "confirm") and draft and draft[-1].startswith("place"):
                self.session.redraft([*draft[:-1], f"place {name}"])
            elif own and turn.step == "act":
                self.session.add(f"step {name}")
        elif turn.step == "move" and not own and name in scene.view.pending.targets:
            self.shoved = name
        elif turn.step == "act" and own and not piece.acted and name != scene.view.pending.actor:
            self.with_ability = False
            self.session.redraft([*(move for move in draft if move.startswith("place")), f"pick {name}"])
        else:
            if turn.step == "target" and seat == scene.view.pending.target_seat:
                try:
                    self.session.add(f"target {name}")
                except IllegalMove as refusal:
                    self.remark = str(refusal)
            self._show_card(piece.card, seat, self.remark)

    def on_move(self, move: str) -> None:
        if move.startswith("pick"):
            self.with_ability = False
        self.session.add(move)

    def on_skill(self, move: str) -> None:
        draft = self.scene().draft
        self.session.redraft([*draft[: declared_at(draft)], move])

    def on_ability(self, argument: str) -> None:
        self.with_ability = not self.with_ability

    def on_effect(self, choice: str) -> None:
        self.session.redraft([*takewhile(lambda move: move not in moves.EFFECT_CHOICES, self.scene().draft), choice])

    def on_confirm(self, argument: str) -> None:
        scene = self.scene()
        self.session.play(*scene.draft, *turn_of(scene).assumed)

    def on_read(self, card_id: str) -> None:
        self._show_card(card_id, None, "")

    def on_piles(self, argument: str) -> None:
        """Two people share one screen, and a deck list is secret (TH18). So theirs is shown only on request."""
        self.open_sheet(
            lambda: self._piles(with_deck=not self.scene().shared, offer=int(argument) == self.scene().view.seat)
        )

    def on_own_deck(self, argument: str) -> None:
        self.open_sheet(lambda: self._piles(with_deck=True))

    def _show_card(self, card_id: str, seat: int | None, reason: str) -> None:
        def card_sheet() -> Markup:
            view = turn_of(self.scene()).board
            card, field = view.cards[card_id], () if seat is None else view.fields[seat]
            state = (tag("p", board.piece_label(card, piece)) for piece in field if piece and piece.card == card_id)
            return sheet(
                str(card.name), reason and tag("p.problem", reason), explained(terms, join(whole_card(card), state))
            )

        self.open_sheet(card_sheet)

    def _piles(self, *, with_deck: bool, offer: bool = False) -> Markup:
        scene = self.scene()
        view = turn_of(scene).board

        def pile(title: str, ids: tuple[str, ...]) -> Child:
            cards = (
                button(".cameo", "read", portrait(view.cards[card]), str(view.cards[card].name), arg=card)
                for card in ids
            )
            return [tag("h3", title), tag(".cameos", cards) if ids else tag("p.note", _("No cards."))]

        own, other = view.seat, 1 - view.seat
        hidden = _("Deck · {who}: {n}", who=scene.names[other], n=view.deck_sizes[other])
        own_title = _("Deck · {who}: {n}", who=scene.names[own], n=len(view.deck))
        request = button(".button", "own_deck", _("Show it to {who} only", who=scene.names[own]), id="own-deck")
        return sheet(
            _("Graveyards and decks"),
            (pile(_("Graveyard · {who}", who=scene.names[seat]), view.graveyards[seat]) for seat in (other, own)),
            pile(own_title, view.deck) if with_deck else [tag("h3", own_title), offer and request],
            pile(hidden, scene.opposite.deck) if scene.opposite else tag("h3", hidden),
        )


TABLE = BattleTable
