"""What every screen with a table on it shares: the layout, the log, the rules, and telling what happened."""

import time
from abc import abstractmethod
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from fudaba import IllegalMove
from fudaba.core.events import Ended, Event
from fudaba.core.markup import Child, tag
from page.browser import dom, motion
from page.browser.sound import SOUNDS, Sound, followed_by
from page.locales import _, ngettext
from page.play.choices import Choices, SetupForm
from page.play.match_log import MatchLog
from page.play.rules import rules_text
from page.play.rulings import changed_rulings
from page.play.scene import Scene
from page.play.screen import Screen, Shell
from page.play.table import Table
from page.ui.widgets import button, icon, icon_button, sheet, top_bar

LINES_BESIDE_TABLE = 24
MOST_ANNOUNCED = 20


class _News:
    """Picks out the events that have come since it last looked. An undo or a jump brings none."""

    def __init__(self) -> None:
        self._known: tuple[Event, ...] | None = None

    def among(self, events: tuple[Event, ...]) -> tuple[Event, ...]:
        known, self._known = self._known, events
        return events[len(known) :] if known is not None and events[: len(known)] == known else ()


class TableScreen(Screen):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell)
        self.game = game
        self.table: Table[Any] = shell.table(game)(self.scene, shell.open_sheet)
        self.log = MatchLog(self.table)
        self.drawn: Scene[Any] | None = None
        """The scene on screen, if the table is."""
        self._told, self._sounded = _News(), _News()
        self._said = ""
        self.settled_at = 0.0
        """When the latest events will have been shown, by the monotonic clock."""

    @abstractmethod
    def scene(self) -> Scene[Any]: ...

    def perform(self, action: Callable[[], None]) -> None:
        self.table.remark = ""
        try:
            action()
        except IllegalMove as refusal:
            self.table.remark = str(refusal)

    def layout(
        self,
        scene: Scene[Any],
        *controls: Child,
        footer: Markup | None = None,
        dock: Markup | None = None,
        title: str = "",
        back: str = "",
    ) -> Markup:
        """`footer` takes the place of the player's controls; `dock` is the coach's panel by the table."""
        self.drawn = scene
        log = icon_button("scroll-text", self.on_log, _("Log"), aria_keyshortcuts="L")
        return tag(
            ".match",
            self.bar(scene, title, back, log, controls),
            dock,
            tag("main.stage", self.table.render(scene, footer), id="stage"),
            dom.prefers(dom.WIDE) and tag("aside.beside", self.aside(scene), id="beside"),
        )

    def bar(self, scene: Scene[Any], title: str, back: str, *controls: Child) -> Markup:
        return top_bar(title or scene.game.title(), controls, back=back, under_title=self.rulings_note(scene))

    def rulings_note(self, scene: Scene[Any]) -> Child:
        if not (lines := self.table.form.rulings_changed_in(scene.view)):
            return None
        if earlier := self.table.form.earlier_rulings_in(scene.view):
            return button(".rulings.quiet", self.on_rules, tag("span", earlier), id="rulings")
        count = ngettext("{n} ruling changed", "{n} rulings changed", len(lines))
        words = " · ".join(lines) if dom.prefers(dom.WIDE) else count
        return button(".rulings", self.on_rules, icon("scale"), tag("span", words), id="rulings")

    def instead_of_table(self, title: str, message: Child) -> Markup:
        self.drawn = None
        noren = tag(".noren", [tag("i")] * 3, aria_hidden=True)
        return tag(".match", top_bar(title), tag("main.stage", tag(".curtain", noren, message)))

    def aside(self, scene: Scene[Any]) -> Child:
        return [self.table.aside(scene), self.recent_log(scene)]

    def recent_log(self, scene: Scene[Any]) -> Markup:
        header = tag("header", tag("h2", _("Log")), button(".text", self.on_log, _("Show all")))
        return tag("section.recent", header, self.log.glimpse(scene, LINES_BESIDE_TABLE))

    def log_scene(self) -> Scene[Any]:
        return self.scene()

    def shown(self) -> None:
        if (scene := self.drawn) is None:
            self._said = ""
            dom.announce("")  # It may have named a card that the next player must not hear.
            return
        dom.set_root_value("data-near", str(self.table.near_seat(scene)))
        news, now = self._told.among(scene.events), self.table.remark
        if scene.deciding:
            now = now or self.table.prompt(scene)
        elif scene.view.result is not None:  # Even if it was told as a draft.
            ending, last_word = scene.tell(scene.events[-1]), self.table.prompt(scene)
            news, now = news[:-1], ending if last_word == ending else f"{ending} {last_word}"
        if news or now != self._said:
            self._said = now
            dom.announce(" ".join([*map(scene.tell, news[-MOST_ANNOUNCED:]), now]))
        if on_show := self._sounded.among(self.table.events_shown(scene)):
            self._perform_news(scene, on_show)

    def _perform_news(self, scene: Scene[Any], news: tuple[Event, ...]) -> None:
        settings, effects = self.shell.settings, self.table.effects(scene, news)
        motion.play(effects, settings.tempo)
        self.settled_at = time.monotonic() + effects.seconds * settings.pace
        if sound := self._sound(scene, news):
            settings.sound(sound)

    def _sound(self, scene: Scene[Any], news: tuple[Event, ...]) -> Sound:
        sound = self.table.soundtrack(scene, news)
        if not isinstance(ended := news[-1], Ended):
            return sound
        won = scene.shared or ended.result == scene.view.seat
        return followed_by(sound, SOUNDS["drawn" if ended.result == "draw" else "won" if won else "lost"])

    def storage_changed(self) -> None:
        """What another tab saves is usually another match, so there is nothing to redraw."""

    def on_log(self) -> None:
        self.shell.open_sheet(lambda: sheet(_("Log"), self.log.render(self.log_scene())))

    def on_rules(self) -> None:
        def rules() -> Markup:
            lines = self.table.form.rulings_changed_in(self.scene().view)
            if lines and self._remembered_form().rulings_changed():
                later = button(".button", self.on_reset_rulings, _("Reset for new matches"), id="reset-rulings")
            else:
                later = tag("p.note", _("A new match will use the usual rulings."))
            quiet = bool(self.table.form.earlier_rulings_in(self.scene().view))
            return sheet(_("Rules"), changed_rulings(lines, later, quiet=quiet), rules_text(self.shell, self.game))

        self.shell.open_sheet(rules)

    def _remembered_form(self) -> SetupForm:
        return self.table.form(self.shell.store, Choices.last(self.shell.store, self.game))

    def on_reset_rulings(self) -> None:
        form = self._remembered_form()
        form.on_reset_rulings()
        form.choices.remember(self.shell.store, self.game)
        self.shell.trying.pop(self.game, None)
