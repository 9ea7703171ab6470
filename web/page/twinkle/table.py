"""Twinkle Master's table: puts its parts together, and turns taps into moves."""

from collections.abc import Sequence
from functools import cached_property

from markupsafe import Markup

from fudaba.core.events import Ended, Event
from fudaba.core.game import Setup
from fudaba.core.markup import Child, tag
from fudaba.twinkle import events
from fudaba.twinkle.view import BattleView
from page.browser.effects import Effects
from page.browser.sound import Sound
from page.play.scene import Scene
from page.play.table import Table
from page.twinkle import board, outcome, panel
from page.twinkle.cards import explained_card
from page.twinkle.choreography import Choreography
from page.twinkle.drafting import control_for, square_id
from page.twinkle.locales import _
from page.twinkle.prompts import prompt
from page.twinkle.setup import BattleForm
from page.twinkle.taps import BattleTaps
from page.twinkle.terms import terms
from page.twinkle.turn import BattleTurn
from page.ui.actions import drags


class BattleTable(Table[BattleView]):
    hides_hands = False
    move_seconds = 0.45
    form = BattleForm
    terms = staticmethod(terms)
    _boards: tuple[BattleView, ...] = ()
    """The last two that were drawn."""
    _staged: Choreography | None = None

    @staticmethod
    def labelled_card() -> Markup:
        from page.twinkle.labelled_card import labelled_card

        return labelled_card()

    @staticmethod
    def shortcuts() -> dict[str, str]:
        return {
            "1 – 3": _("Use a skill"),
            "A": _("Use the optional ability"),
            "V  W": _("Move the acting card, or wait"),
            "N": _("Switch the added effect on or off"),
            "I": _("Read the acting card"),
            "O": _("The graveyards"),
        }

    @cached_property
    def taps(self) -> BattleTaps:
        return BattleTaps(self)

    def render(self, scene: Scene[BattleView], footer: Markup | None = None) -> Markup:
        turn = self.taps.turn(scene)
        self._boards, self._staged = (*self._boards[-1:], turn.board), None
        # Until the player's first tap, the last action is told even if a card's skills take the place of the recap.
        has_recap = turn.step in ("wait", "pick") or turn.forced
        news = not (has_recap or turn.draft) and tag("span.news", outcome.headline(scene))
        own: Child = footer or [self.say(news, prompt(turn)), panel.panel(turn, self.taps)]
        return tag(
            ".table.night",
            board.score(turn.scene, turn.board, self.taps),
            board.Board(turn.scene, turn, self.taps).render(),
            not scene.watching and tag(".own-side", own, when={"in-play": not footer}),
            when={"watching": scene.watching, "untouched": not turn.draft},
            data_step="wait" if turn.forced else turn.step,
            data_drags=drags(self._draggable(turn), self.taps.on_lift, self.taps.on_drop),
        )

    def _draggable(self, turn: BattleTurn) -> list[str]:
        if turn.step == "place":
            return ["about"]
        return [square_id((turn.board.seat, name)) for name in self.taps.liftable(turn)]

    def prompt(self, scene: Scene[BattleView]) -> str:
        return prompt(self.taps.turn(scene))

    def tips(self, scene: Scene[BattleView]) -> dict[str, str]:
        from page.twinkle.tips import tips

        return tips(self.taps.turn(scene))

    def control_for(self, scene: Scene[BattleView], wanted: Sequence[str]) -> str:
        return control_for(self.taps.turn(scene), wanted)

    def take(self, moves: Sequence[str]) -> None:
        self.taps.redraft(moves)

    def forced_turn(self, scene: Scene[BattleView]) -> Sequence[str]:
        turn = self.taps.turn(scene)
        return turn.line if turn.forced else ()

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

    def first_goal(self) -> str:
        return _("Next goal: cross the zodiac")

    def log_class(self, event: Event) -> str | None:
        if isinstance(event, events.ActionEnded):
            return None
        if isinstance(event, events.Placed | events.Revealed | events.Stepped):
            return "minor"
        return "major" if isinstance(event, Ended | events.RoundBegan | events.Defeated | events.Vanished) else ""

    def effects(self, scene: Scene[BattleView], news: Sequence[Event]) -> Effects:
        return self._choreography(scene, news).effects

    def soundtrack(self, scene: Scene[BattleView], news: Sequence[Event]) -> Sound:
        return self._choreography(scene, news).sound

    def _choreography(self, scene: Scene[BattleView], news: Sequence[Event]) -> Choreography:
        if self._staged is None:
            self._staged = Choreography(news, self._boards[0], self._boards[-1], board.near_seat(scene))
        return self._staged

    def events_shown(self, scene: Scene[BattleView]) -> tuple[Event, ...]:
        turn = self.taps.turn(scene)
        return turn.scene.events[: len(turn.scene.events) - len(turn.foreseen)]
