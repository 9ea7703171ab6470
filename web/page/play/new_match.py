from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.games import game_named
from page.browser import dom
from page.locales import _
from page.play.choices import RIVAL, Choices
from page.play.journeys import rivals_met
from page.play.players import COMPUTERS, EVEN, level_name
from page.play.screen import Redirect, Screen, Shell
from page.play.starting import start_match, start_unasked
from page.storage.saves import HUMAN
from page.storage.slots import Slot
from page.ui.widgets import button, choice, dropdown, icon, link, page


def quick_start(shell: Shell, game: str) -> Screen:
    """One tap from the first screen: the match in progress, or else a new one like the last."""
    in_progress = Slot(shell.store, game).in_progress
    raise Redirect(game if in_progress else start_unasked(shell, game, Choices.last(shell.store, game)))


class NewMatch(Screen):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self.game = game
        self.choices = shell.trying.choices(game)
        self.form = shell.table(game).form(shell.store, self.choices)
        self._first_draw = True

    def render(self) -> Markup:
        game, choices = game_named(self.game), self.choices
        seats = {str(seat): (name, "") for seat, name in enumerate(game.seat_names())}
        return page(
            _("{game}: new match", game=game.title()),
            choice(_("Opponent"), "opponent", self.on_opponent, _opponents(), choices.opponent),
            choices.opponent != HUMAN and self._rivals(),
            link(".button", f"{self.game}/invite", icon("users"), _("Play a friend on another device"), id="invite"),
            choices.opponent != HUMAN
            and self.form.seats_differ
            and choice(_("Your seat"), "seat", self.on_seat, seats, str(choices.seat)),
            self.form.render(),
            Slot(self.shell.store, self.game).in_progress
            and tag("p.note", _("Your match in progress will wait in History, where you can continue it.")),
            tag(".actions.sticky", button(".button.primary", self.on_start, _("Start"), id="start")),
        )

    def _rivals(self) -> Child:
        met, rival = rivals_met(self.shell.store, self.game), self.choices.rival(self.shell.store, self.game)
        names = {"": _("Nobody in particular")} | {name: f"{each.name} · {each.school}" for name, each in met.items()}
        return bool(met) and [
            dropdown(_("The computer plays as"), RIVAL, self.choices.picker(RIVAL), names, rival.id if rival else ""),
            rival is not None and tag("p.note", f"{rival.plan} {rival.habit}"),
        ]

    def shown(self) -> None:
        if self._first_draw:  # A player whom Play has sent here must see why.
            dom.scroll_to("#screen .problem", "center")
        self._first_draw = False

    def on_opponent(self, opponent: str) -> None:
        self.choices.opponent = opponent

    def on_seat(self, seat: str) -> None:
        self.choices.seat = int(seat)

    def on_start(self) -> None:
        start_match(self.shell, self.game, self.choices)
        self.shell.go(self.game, replace=True)


def _opponents() -> dict[str, tuple[str, str]]:
    notes = {
        "beginner": _("Still learning, like you"),
        "casual": _("A fair fight"),
        "strong": _("Punishes mistakes"),
        "expert": _("Gives nothing away"),
        EVEN: _("Follows your rating"),
    }
    computers = {level: (level_name(level), notes[level]) for level in COMPUTERS}
    return {**computers, HUMAN: (_("Two people"), _("Take turns on this device"))}
