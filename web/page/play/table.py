"""What a game adds to the page: a table that draws scenes and turns taps into moves."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, Generic

from markupsafe import Markup

from fudaba.core.events import Event
from fudaba.core.game import Setup, V
from fudaba.core.markup import Child, tag
from page.browser.effects import Effects
from page.browser.sound import SOUNDS, Sound
from page.locales import _
from page.play.choices import SetupForm
from page.play.scene import Scene
from page.play.session import Session
from page.ui.glossary import Terms

Sheet = Callable[[], Markup]


class Table(ABC, Generic[V]):
    hides_hands: ClassVar[bool]
    """Whether two people on one device need the curtain."""
    move_seconds: ClassVar[float]
    """Long enough for a person to follow a move of the computer."""
    terms: ClassVar[Terms] = dict
    form: ClassVar[type[SetupForm]] = SetupForm

    def __init__(self, scene: Callable[[], Scene[V]], open_sheet: Callable[[Sheet], None]) -> None:
        self.scene, self.open_sheet = scene, open_sheet
        self.session: Session
        """Set by a screen on which moves are made; a table uses it only while its scene is `deciding`."""
        self.remark = ""
        """The answer to the last tap, such as why a card cannot be played."""
        self.went_on_at = float("-inf")
        """When a draft was last confirmed unasked, by the monotonic clock."""

    @staticmethod
    def shortcuts() -> dict[str, str]:
        """The game's own keys, and what each does."""
        return {}

    @staticmethod
    def labelled_card() -> Child:
        """For the rules: a card with its parts named."""
        return None

    @abstractmethod
    def render(self, scene: Scene[V], footer: Markup | None = None) -> Markup:
        """The table, with `footer` in place of the player's controls if it is given."""

    @abstractmethod
    def prompt(self, scene: Scene[V]) -> str:
        """What the player should do now."""

    def tips(self, scene: Scene[V]) -> dict[str, str]:
        """By name, a short line on each thing in sight that a newcomer may not know. The player is deciding."""
        return {}

    def control_for(self, scene: Scene[V], wanted: Sequence[str]) -> str | None:
        """A selector for the control that takes the draft towards `wanted`, or confirms it if it is there."""
        return None

    def card_in(self, scene: Scene[V], line: Sequence[str]) -> str | None:
        """In a replay, a selector for the card that a line of moves is first about."""
        return None

    def replaces_draft(self, scene: Scene[V], wanted: Sequence[str]) -> bool:
        """Whether a draft that has strayed from `wanted` is mended by a tap other than undo."""
        return False

    def decision_start(self, scene: Scene[V]) -> tuple[str, ...]:
        """The part of the draft that a hint should take as settled."""
        return ()

    def take(self, moves: Sequence[str]) -> None:
        """Make these the draft, as if they had been tapped out."""
        self.session.redraft(moves)

    def forced_turn(self, scene: Scene[V]) -> Sequence[str]:
        """The moves of a turn that leaves the player no choice, which is made for them once the prompt has said why."""
        return ()

    def is_finished(self, scene: Scene[V]) -> bool:
        """Whether the draft may be confirmed unasked. This must follow from what the other side will be told."""
        return False

    def say(self, *prompt: Child) -> Markup:
        return tag("p.prompt", self.remark or prompt, when={"remark": self.remark}, id="prompt")

    def on_undo(self) -> None:
        self.session.undo()

    def aside(self, scene: Scene[V]) -> Child:
        """What a wide screen shows beside the table, above the log."""
        return None

    def near_seat(self, scene: Scene[V]) -> int:
        """The seat at the bottom of the table. Its colour is the same whichever seat that is."""
        return scene.view.seat

    def rematch_setup(self, setup: Setup) -> Setup:
        """The same setup with the seats swapped."""
        return setup

    def first_goal(self) -> str:
        """What a result suggests to a player who has never cleared the journey. Empty if the game has none."""
        return ""

    def teacher(self) -> str:
        """The other side's name in the tutorial."""
        return _("Rival")

    def sound(self, event: Event) -> str | None:
        """The name of one of the common `SOUNDS`, for a game that has none of its own."""
        return None

    def soundtrack(self, scene: Scene[V], news: Sequence[Event]) -> Sound:
        """What is heard of the events that one redraw has brought. The result's tune comes after it."""
        return next((SOUNDS[name] for event in reversed(news) if (name := self.sound(event))), ())

    def effects(self, scene: Scene[V], news: Sequence[Event]) -> Effects:
        """What is seen of them, over the table that has just been drawn."""
        return Effects()

    def events_shown(self, scene: Scene[V]) -> tuple[Event, ...]:
        """Those that the table shows as having happened."""
        return scene.events

    def log_class(self, event: Event) -> str | None:
        """How the log sets an event: "minor", "major" or "". None leaves it out."""
        return ""
