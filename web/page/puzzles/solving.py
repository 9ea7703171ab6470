"""One puzzle, on the game's real table. The worker judges each line and finds the other side's answer."""

import asyncio
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from fudaba import Match
from fudaba.core.markup import Child, tag
from fudaba.opponents.review import line_text
from fudaba.opponents.tactics import Line
from fudaba.puzzles import answers
from fudaba.puzzles.attempt import Attempt
from fudaba.puzzles.solver import Goal
from page.browser.worker import WorkerFailed
from page.play.docks import take_button, task_dock
from page.play.play_screen import PlayScreen
from page.play.players import Player, Role, seated
from page.play.results import sealed_panel
from page.play.screen import NoSuchAddress, Redirect, Shell
from page.play.session import Replier, Session
from page.puzzles import words
from page.puzzles.listing import grade_pips
from page.puzzles.locales import _
from page.puzzles.progress import PuzzleProgress
from page.storage.puzzles import Mark
from page.ui.widgets import button, icon, icon_button, link

DAILY = "daily"
"""An address that always leads to today's puzzle."""


class Defender(Replier):
    """The other side of a puzzle, which plays what the worker's search has found."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt

    def has_the_turn(self, match: Match[Any], own_seat: int) -> bool:
        return not self._attempt.players_turn

    def has_move(self, match: Match[Any], own_seat: int) -> bool:
        return self._attempt.has_reply

    async def next_move(self, match: Match[Any]) -> str:
        return self._attempt.reply()


class PuzzleScreen(PlayScreen):
    def __init__(self, shell: Shell, game: str, words_of_game: words.PuzzleWords, puzzle_id: str) -> None:
        super().__init__(shell, game)
        self.progress, self.words_of_game = PuzzleProgress(shell.store, game), words_of_game
        self.list_address = f"{game}/puzzles"
        if puzzle_id == DAILY:
            raise Redirect(f"{self.list_address}/{self.progress.daily.id}")
        puzzle = next((each for each in self.progress.puzzles if each.id == puzzle_id), None)
        if puzzle is None:
            raise NoSuchAddress
        self.puzzle = puzzle
        self._hinted_at: int | None = None
        self._asking: asyncio.Task[None] | None = None
        self._begin()
        shell.worker.start()

    def _begin(self, revealing: bool = False) -> None:
        self.stop_thinking()
        if self._asking is not None:
            self._asking.cancel()
        self.attempt, self.revealing = Attempt(self.puzzle), revealing
        players = seated(self.puzzle.goal.seat, Player(Role.COMPUTER))
        self.table.session = Session(self.attempt, players, Defender(self.attempt))  # It starts afresh on every visit.
        self._asking, self._counted = None, False
        self.failure = None
        self._solutions: dict[int, Line | None] = {}
        """By the number of steps before them."""

    def record(self) -> str | None:
        return None

    def suggestion(self) -> Sequence[str] | None:
        return self._solutions.get(len(self.attempt.steps))

    def shown(self) -> None:
        super().shown()
        unanswered = self.attempt.needs_response or self._needs_solution()
        if unanswered and self._asking is None and not self.failure:
            self._asking = self.shell.spawn(self._ask(), for_screen=True)

    def _needs_solution(self) -> bool:
        attempt = self.attempt
        return self.revealing and attempt.players_turn and len(attempt.steps) not in self._solutions

    async def _ask(self) -> None:
        attempt, call, step = self.attempt, self.shell.worker.call, len(self.attempt.steps)
        try:
            if attempt.needs_response:
                attempt.take(await call(answers.respond, *attempt.question()))
                self.session.moved_on()
            else:
                self._solutions[step] = await call(answers.solution, *attempt.question())
        except WorkerFailed as failure:
            self.failure = failure
        self._asking = None
        self.shell.draw()

    def _count(self) -> None:
        """Once a try, as soon as its fate is known. Following the solution solves nothing."""
        if self._counted:
            return
        if self.revealing or self.attempt.solved is False or not self.attempt.on_course:
            self.progress.stumble(self.puzzle)
            self._counted = True
        elif self.attempt.solved:
            self.progress.solve(self.puzzle)
            self._counted = True

    def render(self) -> Markup:
        self._count()
        puzzle = self.puzzle
        number = _("Puzzle {n}", n=self.progress.number(puzzle))
        return self.layout(
            self.scene(),
            icon_button("rotate-ccw", self.on_retry, _("Start over"), aria_keyshortcuts="R"),
            self.menu_button(),
            title=_("Today's puzzle") if puzzle is self.progress.daily else number,
            back=self.list_address,
            dock=self._dock(),
            footer=None if self.attempt.solved is None else self._result(),
        )

    def _dock(self) -> Markup:
        mood, message, control = self._status()
        goal = self.attempt.goal if self.attempt.solved is None else self.puzzle.goal
        grade = [grade_pips(self.puzzle.grade), tag("span.unseen", words.grade_name(self.puzzle.grade))]
        task = [tag("b", words.goal_text(goal)), grade]
        return task_dock(mood, task, message, control, aria_label=_("Puzzle"), id="puzzle")

    def _status(self) -> tuple[str, str, Child]:
        """The dock's mood, its message and its one control."""
        attempt, idea = self.attempt, self.words_of_game.ideas()[self.puzzle.idea]
        retry = button(".button.primary", self.on_retry, _("Retry"), id="retry")
        if self.failure:
            return "wrong", str(self.failure), retry
        if attempt.solved:
            return "right", idea, None
        if attempt.solved is not None and attempt.result == 1 - self.puzzle.goal.seat:
            return "wrong", _("That loses to: {blow}", blow=self.words_of_game.undoing(self.scene())), None
        if attempt.solved is not None:
            return "wrong", _("There is a better way."), None
        if not attempt.on_course:
            return "wrong", _("That can be refuted. Play on to see how."), retry
        if self.revealing:
            line = self.suggestion()
            return (
                "open",
                line_text(attempt.question()[0], line) if line else "…",
                take_button(line, self.session.draft, self.on_take_hint),
            )
        if self._hinted_at is not None:
            control = button(".button", self.on_reveal, _("Solution"), id="reveal", aria_keyshortcuts="H")
        else:
            control = icon_button("lightbulb", self.on_hint, _("Hint"), aria_keyshortcuts="H")
        if attempt.needs_response:
            return "open", "…", control
        if self._hinted_at == len(attempt.steps):
            return "open", idea, control
        if attempt.goal == Goal(attempt.goal.seat, "win", 1) and (miss := self.words_of_game.missed_win(self.scene())):
            return "wrong", miss, control
        if self.session.draft:  # The table announces this itself.
            return "open", tag("span", self.table.prompt(self.scene()), aria_hidden=True), control
        if len(attempt.steps) > len(self.puzzle.steps):
            return "right", _("Right so far. Your move.") if attempt.players_turn else _("Right so far."), control
        return "open", self.words_of_game.briefing(attempt.question()[0], self.puzzle.goal), control

    def _result(self) -> Markup:
        scene, progress = self.scene(), self.progress
        if not self.attempt.solved:
            ended = scene.view.result is not None
            return sealed_panel(
                "lost",
                _("Not this time") if ended else _("Out of turns"),
                scene.tell(scene.events[-1]) if ended else self.words_of_game.left_standing(scene.view),
                button(".button", self.on_reveal, _("Solution"), id="reveal"),
                button(".button.primary", self.on_retry, _("Retry"), id="retry", data_focus=True),
            )
        if self.revealing:
            again = button(".button", self.on_retry, _("Retry"), id="retry")
            return sealed_panel(
                "passed", _("That is the solution"), _("Solve it unaided to earn the stamp."), again, self._next()
            )
        perfect = progress.mark(self.puzzle) == Mark.PERFECT
        news = [words.tally(progress.solved, len(progress.puzzles))]
        if perfect and progress.streak > 1:
            news.append(words.streak_text(progress.streak))
        listing = link(".button", self.list_address, _("All puzzles"))
        seal = "won" if scene.view.result == self.puzzle.goal.seat else "passed"
        return sealed_panel(seal, _("Perfect!") if perfect else _("Solved!"), " · ".join(news), listing, self._next())

    def _next(self) -> Markup:
        if (onward := self.progress.next_after(self.puzzle)) is None:
            return link(".button.primary", f"{self.game}/new", _("Play a match"), id="next", data_focus=True)
        address = f"{self.list_address}/{onward.id}"
        return link(".button.primary", address, _("Next puzzle"), id="next", data_focus=True, aria_keyshortcuts="N")

    def menu(self) -> tuple[str, Child]:
        onward = self.progress.next_after(self.puzzle)
        return _("Puzzle {n}", n=self.progress.number(self.puzzle)), [
            button("", self.on_reveal, icon("eye"), _("Show the solution")),
            onward is not None and link("", f"{self.list_address}/{onward.id}", icon("skip-forward"), _("Next puzzle")),
            link("", self.list_address, icon("puzzle"), _("All puzzles")),
        ]

    def on_retry(self) -> None:
        self._begin()

    def on_hint(self) -> None:
        self._hinted_at = len(self.attempt.steps)
        self.progress.stumble(self.puzzle)

    def on_reveal(self) -> None:
        """From where the player stands, if the goal can still be met from there."""
        self.shell.open_sheet(None)
        if self.attempt.players_turn and self.attempt.on_course:
            self.revealing = True
        else:
            self._begin(revealing=True)

    def on_take_hint(self) -> None:
        if (line := self.suggestion()) is not None:
            self.table.take(line)
