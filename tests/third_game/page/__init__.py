"""High Card on the page: as little as a game can supply."""

from fudaba.highcard.rules import HighCardView
from markupsafe import Markup

from fudaba.core.language import localized
from fudaba.core.markup import tag
from page.play.scene import Scene
from page.play.table import Table
from page.plugin import GamePage
from page.ui.actions import tap
from page.ui.widgets import button


class HighCardTable(Table[HighCardView]):
    hides_hands = True
    move_seconds = 0.3

    def render(self, scene: Scene[HighCardView], footer: Markup | None = None) -> Markup:
        hand = [
            button(".button.held", tap(self.on_card, card), card, enabled=scene.deciding) for card in scene.view.hand
        ]
        return tag(
            ".table",
            tag("p", " ".join(scene.view.played), id="played"),
            footer or [self.say(self.prompt(scene)), scene.deciding and tag(".actions", hand)],
            when={"watching": scene.watching},
            data_step="play" if scene.deciding else "wait",
        )

    def prompt(self, scene: Scene[HighCardView]) -> str:
        return localized(en="Play a card.", ja="1枚出してください。") if scene.deciding else scene.awaited

    def on_card(self, card: str) -> None:
        self.session.play(f"play {card}")


class HighCardPage(GamePage):
    table = HighCardTable
