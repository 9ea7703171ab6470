from markupsafe import Markup

from fudaba.games import game_named
from fudaba.opponents import LEVELS
from page.app import App
from page.choices import Choices
from page.locales import _
from page.markup import tag
from page.players import level_name
from page.screen import Redirect, Screen
from page.starting import start_match, start_unasked
from page.storage.saves import HUMAN
from page.storage.slots import Slot
from page.table import table_for
from page.widgets import button, choice, icon, link, page


def quick_start(app: App, game: str) -> Screen:
    """One tap from the first screen: the match in progress, or else a new one like the last."""
    in_progress = Slot(app.store, game).in_progress
    raise Redirect(game if in_progress else start_unasked(app, game, Choices.last(app.store, game)))


class NewMatch(Screen):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game = game
        self.choices = app.choices(game)
        self.form = table_for(game).form(app.store, self.choices)

    def render(self) -> Markup:
        game, choices = game_named(self.game), self.choices
        seats = {str(seat): (name, "") for seat, name in enumerate(game.seat_names())}
        return page(
            _("{game}: new match", game=game.title()),
            choice(_("Opponent"), "opponent", _opponents(), choices.opponent),
            link(".button", f"{self.game}/invite", icon("users"), _("Play a friend on another device"), id="invite"),
            choices.opponent != HUMAN
            and self.form.seats_differ
            and choice(_("Your seat"), "seat", seats, str(choices.seat)),
            self.form.render(),
            Slot(self.app.store, self.game).in_progress
            and tag("p.note", _("Your match in progress will wait in History, where you can continue it.")),
            tag(".actions.sticky", button(".button.primary", "start", _("Start"), id="start")),
        )

    def on_opponent(self, opponent: str) -> None:
        self.choices.opponent = opponent

    def on_seat(self, seat: str) -> None:
        self.choices.seat = int(seat)

    def on_pick(self, value: str, name: str) -> None:
        self.choices.picks[name] = value

    def on_start(self, argument: str) -> None:
        start_match(self.app, self.game, self.choices)
        self.app.go(self.game, replace=True)

    def storage_changed(self) -> None:
        self.app.draw()


def _opponents() -> dict[str, tuple[str, str]]:
    notes = {
        "beginner": _("Still learning, like you"),
        "casual": _("A fair fight"),
        "strong": _("Punishes mistakes"),
        "expert": _("Gives nothing away"),
    }
    computers = {level: (level_name(level), notes[level]) for level in LEVELS}
    return {**computers, HUMAN: (_("Two people"), _("Take turns on this device"))}
