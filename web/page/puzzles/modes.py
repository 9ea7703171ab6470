"""The four ways to come to a puzzle."""

from typing import Any

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from page.play.puzzle_standing import puzzle_standing
from page.play.screen import NoSuchAddress, Shell
from page.puzzles import listing
from page.puzzles.locales import _
from page.puzzles.progress import PuzzleProgress
from page.puzzles.sharing import ShareSheet
from page.puzzles.solving import PuzzleScreen
from page.puzzles.words import PuzzleWords, best_text, streak_text
from page.storage.kind import today
from page.ui.widgets import button, icon, link

_ONWARD: dict[str, Any] = {"id": "next", "data_focus": True, "aria_keyshortcuts": "N"}


class ListedPuzzle(PuzzleScreen):
    def __init__(self, shell: Shell, game: str, words: PuzzleWords, puzzle_id: str) -> None:
        progress = PuzzleProgress(shell.store, game)
        if (puzzle := next((each for each in progress.puzzles if each.id == puzzle_id), None)) is None:
            raise NoSuchAddress
        super().__init__(shell, words, progress, puzzle)
        listing.come_back_to(puzzle)

    def title(self) -> str:
        return _("Puzzle {n}", n=self.progress.number(self.puzzle))

    def onward(self) -> Markup:
        if (puzzle := self.progress.next_listed(self.puzzle)) is None:
            return link(".button.primary", f"{self.game}/new", _("Play a match"), **_ONWARD)
        return link(".button.primary", f"{self.hub}/{puzzle.id}", _("Next puzzle"), **_ONWARD)

    def menu(self) -> tuple[str, Child]:
        (title, entries), puzzle = super().menu(), self.progress.next_listed(self.puzzle)
        return title, [
            puzzle is not None and link("", f"{self.hub}/{puzzle.id}", icon("skip-forward"), _("Next puzzle")),
            entries,
        ]


class RatedPuzzle(PuzzleScreen):
    def __init__(self, shell: Shell, game: str, words: PuzzleWords) -> None:
        progress = PuzzleProgress(shell.store, game)
        super().__init__(shell, words, progress, progress.next_rated())

    def title(self) -> str:
        return _("Rated puzzle")

    def onward(self) -> Markup:
        return button(".button.primary", self.on_next, _("Next puzzle"), **_ONWARD)

    def menu(self) -> tuple[str, Child]:
        (title, entries), tried = super().menu(), self.puzzle.id in self.progress.log.marks
        return title, [tried and button("", self.on_next, icon("skip-forward"), _("Next puzzle")), entries]

    def on_next(self) -> None:
        self.shell.reopen()


class DailyPuzzle(PuzzleScreen):
    def __init__(self, shell: Shell, game: str, words: PuzzleWords) -> None:
        progress = PuzzleProgress(shell.store, game)
        super().__init__(shell, words, progress, progress.daily)
        self._opened_at = len(self.attempt.steps)

    @property
    def _is_todays(self) -> bool:
        return self.progress.day == today().toordinal()

    def title(self) -> str:
        return _("Today's puzzle") if self._is_todays else _("An earlier day's puzzle")

    def day_changed(self) -> None:
        """A puzzle that the player is in the middle of stays, and counts for its own date."""
        tried = self.session.draft or len(self.attempt.steps) > self._opened_at
        if tried and not self.progress.log.daily(self.progress.day).solved:
            self.shell.draw()
        else:
            self.shell.reopen()

    def news(self) -> list[Child]:
        streak = puzzle_standing(self.shell.store, self.game).streak if self.attempt.solved else 0
        return [*([tag("b.flame", icon("flame"), streak_text(streak))] if streak else []), *super().news()]

    def beside_onward(self) -> Markup:
        return button(".button", self.on_share, icon("share-2"), _("Share"), id="share")

    def onward(self) -> Markup:
        if self._is_todays:
            return link(".button.primary", f"{self.hub}/rated", _("More puzzles"), **_ONWARD)
        return button(".button.primary", self.on_next, _("Today's puzzle"), **_ONWARD)

    def on_next(self) -> None:
        self.shell.reopen()

    def on_share(self) -> None:
        ShareSheet(self.shell, self.game, self.progress.day).open()


class StreakPuzzle(PuzzleScreen):
    """The run is stored, so a reload finds the same puzzle, or finds that the run is over."""

    def __init__(self, shell: Shell, game: str, words: PuzzleWords) -> None:
        progress = PuzzleProgress(shell.store, game)
        super().__init__(shell, words, progress, progress.streak_puzzle())

    def title(self) -> str:
        climb = self.progress.climb
        return _("Run over: {n}", n=climb.score) if climb.over else _("Streak: {n}", n=climb.score)

    def badge(self) -> Child:
        """A short screen has no room for the title, which says the same."""
        return tag("span.flame", icon("zap"), self.progress.climb.score, aria_hidden=True)

    def help_control(self) -> Child:
        return not self.progress.is_at_stake(self.puzzle) and super().help_control()

    def news(self) -> list[Child]:
        score = _("{n} in a row", n=self.progress.climb.score)
        return [tag("b.flame", icon("zap"), score), best_text(self.progress.log.best_climb)]

    def onward(self) -> Markup:
        label = _("New run") if self.progress.climb.over else _("Next puzzle")
        return button(".button.primary", self.on_next, label, **_ONWARD)

    def after_a_miss(self) -> Markup:
        return self.onward()

    def on_next(self) -> None:
        self.shell.reopen()
