"""A match against the computer or on one device, from its first move to its result."""

from typing import Any

from markupsafe import Markup

from fudaba import BadRecord, Match
from fudaba.core.markup import Child, tag
from fudaba.games import game_named
from fudaba.opponents.dial import setting_of
from page.browser import files
from page.browser.failures import Cause
from page.browser.worker import Worker
from page.locales import _
from page.play import jobs
from page.play.characters import characters
from page.play.choices import Choices
from page.play.faces import face
from page.play.interruptions import curtain, message, way_on
from page.play.play_screen import PlayScreen
from page.play.players import EVEN, Player, Role, level_name, players_in, rival_among
from page.play.rating import count_result, even_opponent
from page.play.results import goal_link, next_level, rating_line, result_panel
from page.play.saving import new_save, resume
from page.play.scene import Scene
from page.play.screen import Redirect, Shell
from page.play.session import OtherSide, Replier
from page.play.starting import start_unasked
from page.storage.saves import PRACTICE, Save
from page.storage.slots import Overtaken, Slot
from page.ui.actions import tap
from page.ui.widgets import button, icon, link, question

EXPERT_SECONDS, GLANCE_SECONDS = 1.05, 0.45


class Computer(Replier):
    def __init__(self, worker: Worker, save: Save) -> None:
        self._worker, self._levels = worker, [player.name for player in players_in(save)]
        self._seed = save.computer_seed

    async def next_move(self, match: Match[Any]) -> str:
        seat = match.to_move
        return await self._worker.call(jobs.choose, self._levels[seat], self._seed, match.view(seat))


def _introduction(rival: Player | None) -> Child:
    if rival is None or rival.persona or not rival.choice:
        return None
    greeting = characters()[rival.choice].greeting
    return tag(".facing-you", face(rival.choice), tag("p", tag("b", rival.level), greeting))


class MatchScreen(PlayScreen):
    goes_on_unasked = True
    practice = False
    back = ""

    def __init__(self, shell: Shell, game: str, slot: Slot | None = None) -> None:
        super().__init__(shell, game)
        self.slot = slot or Slot(shell.store, game, practice=self.practice)
        if self.slot.text is None:
            raise Redirect(f"{game}/play")
        self.unreadable = self.overtaken = False
        self._uncovered: int | None = None
        """The seat for which the curtain has been lifted."""
        try:
            self._resume()
        except BadRecord:
            self.unreadable = True

    def _resume(self) -> None:
        self.save = Save.parse(self.slot.text or "")
        other = Computer(self.shell.worker, self.save) if rival_among(players_in(self.save)) else OtherSide()
        self.table.session = resume(self.save, other, self._store)

    def record(self) -> str | None:
        return self.slot.text if self.unreadable else super().record()

    def render(self) -> Markup:
        if interruption := self._interruption():
            return self.instead_of_table(game_named(self.game).title(), interruption)
        scene, over = self.scene(), self.session.match.result is not None
        return self.layout(
            scene,
            not over and self.help_button(scene),
            self.menu_button(),
            title=_("Practice") if self.practice else "",
            footer=self.result() if over else None,
            dock=self.dock(scene),
            back=self.back,
        )

    def help_button(self, scene: Scene[Any]) -> Child:
        return None

    def dock(self, scene: Scene[Any]) -> Markup | None:
        return None

    def pause(self) -> float:
        """Never less than the computer may think, or a forced move would come sooner and give its hand away."""
        settings = (setting_of(player.name) for player in self.session.players if player.role is Role.COMPUTER)
        thinking = EXPERT_SECONDS if any(setting and setting.searches for setting in settings) else GLANCE_SECONDS
        return max(super().pause(), thinking * self.table.hides_hands)

    def menu(self) -> tuple[str, Child]:
        first, second = self.scene().names
        return _("{first} v {second}", first=first, second=second), [
            _introduction(rival_among(self.session.players)),
            link("", f"{self.game}/new", icon("plus"), _("New match")),
            link("", "history", icon("history"), _("History")),
            self.session.match.result is None and button("", self.on_ask_resign, icon("flag"), _("Resign")),
        ]

    def storage_changed(self) -> None:
        if self.slot.overtaken:
            self._overtake()
            self.shell.draw()

    def _store(self, save: Save) -> None:
        self.save = save
        try:
            self.slot.update(save)
        except Overtaken:
            self._overtake()
        else:
            if save.result is not None:
                count_result(self.shell.store, save)

    def _overtake(self) -> None:
        self.overtaken = True
        self.shell.open_sheet(None)
        self.stop_thinking()

    def _interruption(self) -> Child:
        """What stands in place of the table, if anything does."""
        if self.unreadable:
            return self._unreadable()
        if self.overtaken:
            return message(_("This match has moved on in another tab."), way_on(self.on_reopen, _("Continue here")))
        if self.failure:
            notes = [tag("p", str(self.failure)), tag("p", _("Your match is saved."))]
            retry = self.failure.cause is not Cause.UPDATED and way_on(self.on_reopen, _("Try again"))
            return message(_("The computer opponent could not move."), notes, retry)
        session = self.session
        covered = session.shared and self.table.hides_hands and self._uncovered != session.seat
        return covered and session.match.result is None and curtain(session, self.on_uncover)

    def _unreadable(self) -> Child:
        cause = ""
        try:
            self._resume()
        except BadRecord as error:  # Again for each draw, to have it in the current language.
            cause = str(error)
        return message(
            _("The saved match cannot be opened."),
            tag("p", cause),
            button(".button", self.on_download_save, _("Download it")),
            self.ways_past_damage(),
        )

    def ways_past_damage(self) -> Child:
        return [
            tag("p", _("It stays in your history when you start a new one.")),
            link(".button.primary", f"{self.game}/new", _("New match")),
        ]

    def result(self) -> Markup:
        save, scene = self.save, self.scene()
        higher = next_level(save)
        return result_panel(
            scene,
            self.table.prompt(scene),
            link(".button", f"replay/{save.id}", _("Review"), id="review"),
            higher and button(".button", tap(self.on_level_up, higher), _("Try {level}", level=level_name(higher))),
            button(".button.primary", self.on_rematch, _("Rematch"), id="rematch", data_focus=True),
            goal=goal_link(self.shell.store, self.game, self.table.first_goal()),
            rating=rating_line(self.shell.store, save),
        )

    def on_uncover(self) -> None:
        self._uncovered = self.session.seat

    def on_reopen(self) -> None:
        self.shell.reopen()

    def on_download_save(self) -> None:
        files.download(f"fudaba-{self.game}-save.json", self.slot.text or "")

    def on_ask_resign(self) -> None:
        def asking() -> Markup:
            who = self.scene().names[self.session.seat]
            title = _("Resign as {who}?", who=who) if self.session.shared else _("Resign this match?")
            return question(title, self.cost_of_resigning(), no=_("Play on"), yes=_("Resign"), act=self.on_resign)

        self.shell.open_sheet(asking)

    def cost_of_resigning(self) -> str:
        return ""

    def on_resign(self) -> None:
        self.shell.open_sheet(None)
        if self.session.match.result is None:
            self.stop_thinking()
            self.session.resign()

    def on_rematch(self) -> None:
        setup, swapped = self.session.match.setup, self.session.players[::-1]
        swapped = [even_opponent(self.shell.store, self.game) if each.choice == EVEN else each for each in swapped]
        # Two people each keep their side of the table and its cards, and a rival's cards may belong to its seat.
        if self.session.shared or any(player.persona for player in swapped):
            swapped = self.session.players
        else:
            setup = self.table.rematch_setup(setup)
        Slot(self.shell.store, self.game, self.practice).replace(
            new_save(self.game, swapped, setup, PRACTICE if self.practice else "")
        )
        self.shell.reopen()

    def on_level_up(self, level: str) -> None:
        choices = Choices.last(self.shell.store, self.game)
        choices.opponent = level
        self.shell.go(start_unasked(self.shell, self.game, choices))
