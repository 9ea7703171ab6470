"""A game's tutorial, on its real table."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from page.browser import dom
from page.locales import _
from page.play.journeys import after_lesson, run_under_way
from page.play.lesson import Chapter, Lesson
from page.play.lesson_progress import ENOUGH_TO_SET_OUT, LessonProgress, keep_lesson_progress, lesson_progress
from page.play.play_screen import PlayScreen
from page.play.results import sealed_panel
from page.play.scene import Scene
from page.play.screen import Shell
from page.storage.slots import Slot
from page.ui.actions import tap
from page.ui.widgets import button, icon, link


class Tutorial(PlayScreen):
    goes_on_unasked = True
    lesson: Lesson

    def __init__(self, shell: Shell, game: str, chapters: Callable[[], Sequence[Chapter]]) -> None:
        """`chapters` gives them in the current language."""
        super().__init__(shell, game)
        self._chapters = chapters
        self._open(0)
        if progress := lesson_progress(shell.store, game):
            with suppress(ValueError, TypeError, LookupError):  # The script may have changed since.
                self._open(progress.chapter, progress.steps, progress.chosen)
                while progress.finished and self.lesson.holding:
                    self.lesson.read_on()

    def _open(self, place: int, steps_done: int = 0, chosen: Sequence[str] = ()) -> None:
        self.stop_thinking()
        self.lesson = Lesson(self.game, self._chapters()[place], steps_done, chosen)
        self.table.session, self.place = self.lesson.session, place

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        return replace(scene, names=(scene.names[0], self.table.teacher()))

    def undo_seconds(self) -> float:
        return super().undo_seconds() if self.lesson.on_script else 0

    def suggestion(self) -> Sequence[str] | None:
        return None if self.lesson.holding or self.lesson.finished else self.lesson.wanted()

    def render(self) -> Markup:
        chapters = self._chapters()
        chapter = chapters[self.place]
        count = ENOUGH_TO_SET_OUT if self.place < ENOUGH_TO_SET_OUT and self.table.first_goal() else len(chapters)
        title = f"{self.place + 1}/{count} {chapter.title}"
        if self.lesson.finished:
            return self.layout(self.scene(), self.menu_button(), title=title, footer=self._closing(chapters))
        words = chapter.sayings()[self.lesson.saying][1].text
        if self.needs_undo(self.scene()):
            words = _("Not that one. Tap the outlined arrow to take it back.")
        dock = tag(
            "section.dock.above.lesson",
            tag(".words", tag("p", words, id=f"saying-{self.lesson.saying}"), role="status"),
            self.lesson.holding
            and button(".button.primary", self.on_read_on, _("Next"), id="read-on", aria_keyshortcuts="N"),
            aria_label=_("Lesson"),
        )
        return self.layout(self.scene(), self.menu_button(), title=title, dock=dock)

    def _closing(self, chapters: Sequence[Chapter]) -> Markup:
        following, closing = self.place + 1, chapters[self.place].closing
        has_more = following < len(chapters)
        if has_more and not (following == ENOUGH_TO_SET_OUT and self.table.first_goal()):
            label = _("Next: {title}", title=chapters[following].title)
            onward = button(".button.primary", tap(self.on_chapter, following), label, id="onward", data_focus=True)
            journey = following > ENOUGH_TO_SET_OUT and self._journey(".next-goal")
            return sealed_panel("passed", _("Well done"), closing, onward, more=journey)
        extra = button(
            ".text.next-goal",
            tap(self.on_chapter, following if has_more else 0),
            _("More lessons, if you like") if has_more else _("Take the lessons again"),
            icon("chevron-right"),
            id="onward" if has_more else "again",
        )
        journey = self._journey(".button.primary", id="to-journey", data_focus=True)
        classes = ".button" if journey else ".button.primary"
        play = button(classes, self.on_first_match, self._way_out(), id="first-match", data_focus=not journey)
        return sealed_panel("won", _("You are ready"), closing, play, journey, more=extra)

    def _journey(self, classes: str, *children: Child, **more: Any) -> Child:
        """To the run whose prologue sent the player here, if one did."""
        address = self.shell.store.preference(after_lesson(self.game)) or f"{self.game}/journey"
        label = _("Journey on") if run_under_way(self.shell.store, self.game) else _("Begin the journey")
        return self.table.first_goal() and link(classes, address, children, label, **more)

    def _way_out(self) -> str:
        return _("Continue your match") if Slot(self.shell.store, self.game).in_progress else _("Quick match")

    def shown(self) -> None:
        super().shown()
        if self.lesson.holding:
            dom.point_at("#read-on")
        steps = self.lesson.match.steps
        progress = LessonProgress(self.place, len(steps), steps, self.lesson.finished)
        keep_lesson_progress(self.shell.store, self.game, progress)

    def menu(self) -> tuple[str, Child]:
        entries = [
            button("", tap(self.on_chapter, place), icon("graduation-cap"), f"{place + 1}. {chapter.title}")
            for place, chapter in enumerate(self._chapters())
        ]
        return _("Tutorial"), [
            entries,
            self._journey("", icon("map")),
            button("", self.on_first_match, icon("play"), self._way_out()),
        ]

    def on_read_on(self) -> None:
        self.lesson.read_on()

    def on_chapter(self, place: int) -> None:
        self.shell.open_sheet(None)
        self._open(place)

    def on_first_match(self) -> None:
        self.shell.go(f"{self.game}/play")
