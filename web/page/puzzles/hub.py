"""A game's puzzles: today's, the other ways to play, and the list."""

import asyncio
import pkgutil

from markupsafe import Markup

from fudaba.core.game import View
from fudaba.core.markup import Child, tag
from fudaba.games import game_named
from fudaba.puzzles.attempt import Attempt
from page.browser import dom
from page.play.exercises import gather_exercises
from page.play.puzzle_standing import PuzzleStanding, puzzle_standing
from page.play.rating import finding_level, level_found
from page.play.screen import Screen, Shell
from page.puzzles import words
from page.puzzles.listing import PuzzleList
from page.puzzles.locales import _
from page.puzzles.progress import PuzzleProgress
from page.puzzles.sharing import ShareSheet
from page.ui.widgets import button, icon, link, page

_PAST_FIRST_FRAME = 0.05
_views: dict[str, View] = {}
"""Of the dailies that have been pictured, by id."""


class PuzzleHub(Screen):
    def __init__(self, shell: Shell, game: str, words_of_game: words.PuzzleWords) -> None:
        super().__init__(shell)
        self.game, self.words_of_game = game, words_of_game
        dom.add_styles("page-puzzles", lambda: (pkgutil.get_data("page.puzzles", "hub.css") or b"").decode())
        self._read()
        self._list = PuzzleList(game, words_of_game, self.progress)
        shell.spawn(self._list.return_to_place(), for_screen=True)
        shell.spawn(self._gather(), for_screen=True)

    def _read(self) -> None:
        self.progress = PuzzleProgress(self.shell.store, self.game)
        self._standing = puzzle_standing(self.shell.store, self.game)
        if self.progress.daily.id not in _views:
            self.shell.spawn(self._picture_daily(), for_screen=True)

    async def _picture_daily(self) -> None:
        """Its cards may have to be loaded, which must not hold up the screen."""
        await asyncio.sleep(_PAST_FIRST_FRAME)
        _views[self.progress.daily.id] = Attempt(self.progress.daily).question()[0]
        self.shell.draw()

    async def _gather(self) -> None:
        await gather_exercises(self.shell.store)
        if puzzle_standing(self.shell.store, self.game) != self._standing:
            self.storage_changed()

    def storage_changed(self) -> None:
        self._read()
        self._list.progress = self.progress
        self.shell.draw()

    def day_changed(self) -> None:
        self.storage_changed()

    def render(self) -> Markup:
        title = _("{game} puzzles", game=game_named(self.game).title())
        today = tag("section.today", self._daily(), self._week(), aria_label=_("Today's puzzle"))
        return page(title, tag(".puzzle-top", today, self._modes(self._standing)), self._list.render(), wide=True)

    def _daily(self) -> Markup:
        puzzle, done = self.progress.daily, self._standing.daily_solved
        note = _("Solved. Another comes tomorrow.") if done else words.grade_name(puzzle.grade)
        return link(
            ".daily",
            f"{self.game}/puzzles/daily",
            tag("span.daily-fan", puzzle.id in _views and self.words_of_game.picture(_views[puzzle.id])),
            tag(
                "span.billing",
                tag("small", _("Today's puzzle")),
                tag("b", words.goal_text(self.words_of_game, puzzle.goal)),
                tag("span", icon("check") if done else words.grade_pips(puzzle.grade), note),
            ),
            id="daily",
        )

    def _week(self) -> Markup:
        standing, today = self._standing, self.progress.day
        monday = today - (today - 1) % 7
        days = [self._day(day, name) for day, name in enumerate(_("Mo Tu We Th Fr Sa Su").split(), monday)]
        if standing.streak:
            streak = tag("b.flame", icon("flame"), words.streak_text(standing.streak), id="streak")
            note = words.best_text(standing.best_streak) if standing.best_streak > standing.streak else ""
            words_below: Child = [streak, tag("small", note or _("One day off won't break it."))]
        else:
            best = words.best_text(standing.best_streak) if standing.best_streak else ""
            words_below = [tag("small", _("Easy on Monday, hard by Sunday.")), tag("small", best)]
        share = standing.daily_solved and button(".button", self.on_share, icon("share-2"), _("Share"), id="share")
        return tag(".week", tag("ol", days), tag(".week-foot", tag("p", words_below), share))

    def _day(self, day: int, name: str) -> Markup:
        solved = self.progress.log.daily(day).solved
        stamp = tag("span.stamp", icon("check"), role="img", aria_label=_("Solved")) if solved else tag("span.stamp")
        current = "date" if day == self.progress.day else None
        return tag("li", tag("small", name), stamp, when={"solved": solved}, aria_current=current)

    def _modes(self, standing: PuzzleStanding) -> Markup:
        climb, due, results = self.progress.climb, standing.exercises_due, standing.rated
        rating = round(self.progress.rating.value) if level_found(results) else 0
        level = finding_level(results, puzzles=True) if results and not rating else _("Picked to suit your level")
        if climb.over or not climb.score:
            run = _("Harder each time, until you miss")
        else:
            run = _("Go on from {n} in a row", n=climb.score)
        return tag(
            "nav.puzzle-modes",
            self._mode("rated", icon("target"), _("Rated puzzles"), level, rating, _("Rating")),
            self._mode("streak", icon("zap"), _("Streak"), run, standing.best_run, _("Best")),
            self._mode(
                "mistakes", icon("history"), _("Your mistakes"), _("From your reviewed matches"), due, _("To do")
            ),
            aria_label=_("More puzzles"),
        )

    def _mode(self, name: str, emblem: Markup, title: str, note: Child, figure: int, caption: str) -> Markup:
        return link(
            f".puzzle-mode.{name}-mode",
            f"{self.game}/puzzles/{name}",
            tag("span.mode-sign", emblem),
            tag("span.mode-words", tag("b", title), " ", tag("small", note)),
            tag("span.figure", tag("small", caption), " ", tag("b", figure)) if figure else icon("chevron-right"),
            id=f"{name}-mode",
        )

    def on_share(self) -> None:
        ShareSheet(self.shell, self.game, self.progress.day).open()
