from markupsafe import Markup

from fudaba.games import game_named
from fudaba.opponents import LEVELS
from page.app import App
from page.locales import _
from page.markup import tag
from page.players import level_name
from page.saves import HUMAN, Slot
from page.screen import Redirect, Screen
from page.session import Session
from page.starting import Choices, replace_match, start_as_before
from page.widgets import button, choice, page


def quick_start(app: App, game: str) -> Screen:
    """One tap from the first screen: the match in progress, or else a new one like the last."""
    if not Slot(app.shelf, game).in_progress:
        start_as_before(app, game)
    raise Redirect(game)


class NewMatch(Screen):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game = game
        self.choices = Choices.last(app.shelf, game)

    def render(self) -> Markup:
        game, choices = game_named(self.game), self.choices
        seats = {str(seat): (name, "") for seat, name in enumerate(game.seat_names())}
        return page(
            _("{game}: new match", game=game.title()),
            choice(_("Opponent"), "opponent", _opponents(), choices.opponent),
            choices.opponent != HUMAN and choice(_("Your seat"), "seat", seats, str(choices.seat)),
            Slot(self.app.shelf, self.game).in_progress
            and tag("p.note", _("Your match in progress will be kept in the history, unfinished.")),
            tag(".actions.sticky", button(".button.primary", "start", _("Start"), id="start")),
        )

    def on_opponent(self, opponent: str) -> None:
        self.choices.opponent = opponent

    def on_seat(self, seat: str) -> None:
        self.choices.seat = int(seat)

    def on_start(self, argument: str) -> None:
        game, choices = self.game, self.choices
        replace_match(self.app, game, lambda store: Session.start(game, choices.players, choices.setup, store))
        choices.remember(self.app.shelf, game)
        self.app.go(game, replace=True)


def _opponents() -> dict[str, tuple[str, str]]:
    notes = {
        "beginner": _("Still learning, like you"),
        "casual": _("A fair fight"),
        "strong": _("Punishes mistakes"),
        "expert": _("Gives nothing away"),
    }
    computers = {level: (level_name(level), notes[level]) for level in LEVELS}
    return {**computers, HUMAN: (_("Two people"), _("Take turns on this device"))}
