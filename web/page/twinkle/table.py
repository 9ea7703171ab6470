"""Twinkle Master's table: puts its parts together, and turns taps into moves."""

from collections.abc import Sequence
from functools import cached_property

from markupsafe import Markup

from fudaba.core.events import Ended, Event
from fudaba.core.game import Setup
from fudaba.core.markup import Child, tag
from fudaba.twinkle import events, moves
from fudaba.twinkle.view import BattleView
from page.play.scene import Scene
from page.play.table import Table
from page.twinkle import board, outcome, panel
from page.twinkle.cards import explained_card
from page.twinkle.setup import BattleForm
from page.twinkle.taps import BattleTaps
from page.twinkle.terms import terms
from page.twinkle.turn import prompt, turn_of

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

    @cached_property
    def taps(self) -> BattleTaps:
        return BattleTaps(self)

    def render(self, scene: Scene[BattleView], footer: Markup | None = None) -> Markup:
        turn = turn_of(scene, self.taps.shoved)
        # While a card is being placed, its skills take the place of the recap.
        news = turn.step == "place" and tag("span.news", outcome.headline(scene))
        own: Child = footer or [
            self.say(news, prompt(scene, turn, self.taps.shoved)),
            panel.panel(scene, turn, self.taps),
        ]
        return tag(
            ".table.night",
            board.score(scene, turn.board, self.taps),
            board.Board(scene, turn, self.taps).render(),
            not scene.watching and tag(".own-side", own),
            when={"watching": scene.watching},
            data_step=turn.step,
        )

    def prompt(self, scene: Scene[BattleView]) -> str:
        return prompt(scene, turn_of(scene, self.taps.shoved), self.taps.shoved)

    def control_for(self, scene: Scene[BattleView], wanted: Sequence[str]) -> str:
        move = wanted[len(scene.draft)] if len(wanted) > len(scene.draft) else ""
        if move.startswith("skill"):
            offered = panel.offers(scene.view, move, self.taps.with_ability)
            return f".skill[data-arg='{move}']" if offered else "#ability"
        turn = turn_of(scene, self.taps.shoved)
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
        return card and tag(".featured", explained_card(view.cards[card]))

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

    def sound(self, event: Event) -> str | None:
        return _SOUNDS.get(type(event))

    def events_shown(self, scene: Scene[BattleView]) -> tuple[Event, ...]:
        return scene.events[: len(scene.events) - turn_of(scene).held_back]
