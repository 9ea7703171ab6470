"""Zenshinken's table: puts its parts together, and turns taps into moves."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from fudaba.core.events import Ended, Event
from fudaba.zenshinken import GAME, events
from fudaba.zenshinken.cards import UPPER, summary
from fudaba.zenshinken.rules import MASTER
from fudaba.zenshinken.view import BoutView
from page.glossary import explained
from page.markup import Child, tag
from page.scene import Scene
from page.table import Table
from page.widgets import sheet
from page.zenshinken import arena, hand
from page.zenshinken.cards import face, labelled_face
from page.zenshinken.locales import _
from page.zenshinken.setup import BoutForm
from page.zenshinken.terms import terms
from page.zenshinken.turn import Turn, no_link, prompt, turn_of


class BoutTable(Table[BoutView]):
    hides_hands = True
    form = BoutForm
    terms = staticmethod(terms)
    move_seconds = 0.9

    def render(self, scene: Scene[BoutView], footer: Markup | None = None) -> Markup:
        turn = turn_of(scene)
        own: Child = footer or [self.say(prompt(scene, turn)), hand.hand(scene, turn), hand.controls(scene, turn)]
        if scene.watching:
            own = hand.watched(scene)
        return tag(
            ".table.dojo",
            arena.rival_row(scene),
            arena.arena(scene),
            arena.race(scene, scene.view.seat),
            tag(".own-side", own),
            when={"watching": scene.watching},
            data_step=turn.step,
        )

    def prompt(self, scene: Scene[BoutView]) -> str:
        return prompt(scene, turn_of(scene))

    def control_for(self, scene: Scene[BoutView], wanted: Sequence[str]) -> str:
        turn = turn_of(scene)
        move = wanted[len(turn.played)] if len(wanted) > len(turn.played) else ""
        if move.startswith("play"):
            return f"[id='hand-{move.split()[1]}']"
        goal = next((stance for stance, leads_there in turn.stances.items() if leads_there == move), turn.stance)
        if goal == turn.stance:
            return "#main"
        if turn.step == "stance" and (
            fitting := [card for card in scene.view.hand if scene.view.cards[card].stance == goal]
        ):
            return f"[id='hand-{fitting[0]}']"
        return (
            "#upper"
            if goal == hand.flip_target(turn, UPPER)
            or (turn.step == "stance" and (goal or 0) & UPPER != (turn.stance or 0) & UPPER)
            else "#lower"
        )

    def card_in(self, scene: Scene[BoutView], line: Sequence[str]) -> str | None:
        cards = [move.split()[1] for move in line if move.startswith("play")]
        return f".watched [data-travel='{scene.view.seat}-{cards[0]}']" if cards else None

    def replaces_draft(self, scene: Scene[BoutView], wanted: Sequence[str]) -> bool:
        turn = turn_of(scene)
        return bool(turn.stances) and tuple(wanted[:-1]) == turn.played

    def decision_start(self, scene: Scene[BoutView]) -> tuple[str, ...]:
        turn = turn_of(scene)
        return turn.played if turn.step == "flip" else ()

    def take(self, moves: Sequence[str]) -> None:
        super().take(moves)
        if self.scene().view.result in (0, 1):
            self.session.confirm()  # Nobody takes back a win.

    def aside(self, scene: Scene[BoutView]) -> Child:
        view = scene.view
        return tag("section", tag("h2", _("What they may hold")), tag(".theirs", _spread(view, view.unseen)))

    def log_class(self, event: Event) -> str | None:
        if isinstance(event, events.Drew):
            return "minor" if event.card else None
        return "major" if isinstance(event, Ended) or (isinstance(event, events.Played) and event.through) else ""

    def teacher(self) -> str:
        return GAME.seat_names()[MASTER]

    def sound(self, event: Event) -> str | None:
        if isinstance(event, events.Played):
            return "link" if event.linked else "hit" if event.through else "block"
        return "tap" if isinstance(event, events.Drew | events.EndedTurn | events.TookStance) else None

    def on_read(self, card_id: str) -> None:
        def reading() -> Markup:
            card = self.scene().view.cards[card_id]
            return sheet(card.name, tag(".reading", face(card), explained(terms, tag("p", summary(card)))))

        self.open_sheet(reading)

    def on_card(self, card_id: str) -> None:
        scene = self.scene()
        turn, card = turn_of(scene), scene.view.cards[card_id]
        if turn.step in ("open", "link"):
            self.take([*scene.draft, f"play {card_id}"])
        elif card.stance in turn.stances:
            self._stand(turn, card.stance)
        elif turn.step == "flip":
            self.remark = _(
                "{card} needs {stance}, which is two flips away. Only one digit flips each turn.",
                card=card.name,
                stance=card.stances[card.stance],
            )
        elif turn.step == "draw":
            self.remark = no_link(scene)
        else:
            self.on_read(card_id)

    def on_flip(self, digit: str) -> None:
        scene = self.scene()
        turn = turn_of(scene)
        if turn.step == "open" and len(scene.view.moves) > 1:
            self.remark = _("Play a card or pass first. You flip a digit at the end of your turn.")
            return
        if turn.step == "open":
            self.session.add("end")
            turn = turn_of(self.scene())
            if not turn.stances:
                return  # This pass would draw the bout, as the prompt now says.
            self.remark = _("No card fitted your stance, so this turn is a pass.")
        if turn.stances:
            self._stand(turn, hand.flip_target(turn, int(digit)))
        else:
            self.remark = _("You can flip one digit at the end of your turn, after you draw.")

    def on_main(self, argument: str) -> None:
        turn = turn_of(self.scene())
        if turn.stances:
            self.session.play(*turn.played, turn.stances[turn.stance or 0])
            return
        if turn.step in ("open", "link"):
            self.session.add("end")
        if turn.step == "stall" or turn_of(self.scene()).step == "draw":
            self.session.confirm()

    def on_unseen(self, argument: str) -> None:
        def unseen() -> Markup:
            view = self.scene().view
            note = _("{n} of these are in their hand, and the rest in their deck.", n=view.hand_sizes[1 - view.seat])
            return sheet(_("What they may hold"), tag("p", note), tag(".theirs", _spread(view, view.unseen)))

        self.open_sheet(unseen)

    def on_deck(self, argument: str) -> None:
        def deck() -> Markup:
            view = self.scene().view
            return sheet(
                _("Your deck"), tag("p", _("Sorted by stance. They come in a random order.")), _spread(view, view.deck)
            )

        self.open_sheet(deck)

    def on_discards(self, seat: str) -> None:
        def discards() -> Markup:
            scene = self.scene()
            return sheet(
                f"{_('Discards')} · {scene.names[int(seat)]}", _spread(scene.view, scene.view.discards[int(seat)])
            )

        self.open_sheet(discards)

    def _stand(self, turn: Turn, stance: int) -> None:
        move = turn.stances[stance]
        self.session.redraft(turn.played if move == "keep" else [*turn.played, move])


def _spread(view: BoutView, ids: Iterable[str]) -> Markup:
    cards = [labelled_face(view.cards[card]) for card in ids]
    return tag(".spread", cards) if cards else tag("p.note", _("No cards."))


TABLE = BoutTable
