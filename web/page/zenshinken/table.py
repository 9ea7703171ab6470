"""Zenshinken's table: puts its parts together, and turns taps into moves."""

from collections.abc import Sequence

from markupsafe import Markup

from fudaba.core.events import Ended, Event
from fudaba.core.markup import Child, tag
from fudaba.zenshinken import GAME, events
from fudaba.zenshinken.cards import UPPER
from fudaba.zenshinken.rules import MASTER
from fudaba.zenshinken.view import BoutView
from page.browser.sound import Sound
from page.play.scene import Scene
from page.play.table import Table
from page.zenshinken import arena, cards, hand, sounds
from page.zenshinken.locales import _
from page.zenshinken.setup import BoutForm
from page.zenshinken.taps import BoutTaps
from page.zenshinken.terms import terms
from page.zenshinken.turn import flip_target, is_finished, prompt, turn_of


class BoutTable(Table[BoutView]):
    hides_hands = True
    form = BoutForm
    terms = staticmethod(terms)
    move_seconds = 0.9

    @staticmethod
    def shortcuts() -> dict[str, str]:
        return {
            "1 – 4": _("Play a card from your hand"),
            "Q  W": _("Flip the left or right digit of your stance"),
            "O": _("See what they may hold"),
        }

    @staticmethod
    def labelled_card() -> Child:
        return cards.labelled_parts()

    def render(self, scene: Scene[BoutView], footer: Markup | None = None) -> Markup:
        turn, taps = turn_of(scene), BoutTaps(self)
        own: Child = footer or [
            self.say(prompt(scene, turn)),
            hand.hand(scene, turn, taps),
            hand.controls(scene, turn, taps),
        ]
        if scene.watching:
            own = hand.watched(scene)
        return tag(
            ".table.dojo",
            arena.rival_row(scene, taps),
            arena.arena(scene, turn, taps),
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
        upper_differs = turn.step == "stance" and ((goal or 0) ^ (turn.stance or 0)) & UPPER
        return "#upper" if upper_differs or goal == flip_target(turn, UPPER) else "#lower"

    def is_finished(self, scene: Scene[BoutView]) -> bool:
        return is_finished(scene, turn_of(scene))

    def card_in(self, scene: Scene[BoutView], line: Sequence[str]) -> str | None:
        played = [move.split()[1] for move in line if move.startswith("play")]
        return f".watched [data-travel='{scene.view.seat}-{played[0]}']" if played else None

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
        return arena.unseen_cards(scene.view)

    def log_class(self, event: Event) -> str | None:
        if isinstance(event, events.Drew):
            return "minor" if event.card else None
        return "major" if isinstance(event, Ended) or (isinstance(event, events.Played) and event.through) else ""

    def first_goal(self) -> str:
        return _("Next goal: win the black belt")

    def teacher(self) -> str:
        return GAME.seat_names()[MASTER]

    def soundtrack(self, scene: Scene[BoutView], news: Sequence[Event]) -> Sound:
        return sounds.soundtrack(scene, news)
