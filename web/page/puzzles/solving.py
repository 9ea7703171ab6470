"""One puzzle, on the game's real table. The worker judges each line and finds the other side's answer."""

import asyncio
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from fudaba import Match
from fudaba.core.markup import Child, tag
from fudaba.opponents.review import line_text
from fudaba.opponents.tactics import Line
from fudaba.puzzles import answers
from fudaba.puzzles.attempt import Attempt
from fudaba.puzzles.book import Puzzle
from page.browser.worker import WorkerFailed
from page.play.docks import take_button, task_dock
from page.play.play_screen import PlayScreen
from page.play.players import Player, Role, seated
from page.play.results import rating_news, sealed_panel
from page.play.screen import Shell
from page.play.session import Replier, Session
from page.puzzles import words
from page.puzzles.locales import _
from page.puzzles.progress import Help, PuzzleProgress
from page.ui.widgets import button, icon, icon_button, link, question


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
    """A subclass chooses the puzzle, and says what follows it."""

    def __init__(
        self, shell: Shell, words_of_game: words.PuzzleWords, progress: PuzzleProgress, puzzle: Puzzle
    ) -> None:
        super().__init__(shell, puzzle.game)
        self.words_of_game, self.progress, self.puzzle = words_of_game, progress, puzzle
        self.hub = f"{puzzle.game}/puzzles"
        self._rating_before = round(progress.rating.value)
        self._was_rated = puzzle.id in progress.log.rated
        self._hinted_at: int | None = None
        self._asking: asyncio.Task[None] | None = None
        self._begin()
        shell.worker.start()

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def onward(self) -> Markup:
        """The main button once the puzzle is over."""

    def news(self) -> list[Child]:
        """What the result says under its headline."""
        if self._was_rated or self.puzzle.id not in self.progress.log.rated:
            return []
        rating = round(self.progress.rating.value)
        return [rating_news(len(self.progress.log.rated), rating, rating - self._rating_before, puzzles=True)]

    def badge(self) -> Child:
        """What stands beside the goal."""
        return None

    def beside_onward(self) -> Markup:
        return link(".button", self.hub, _("All puzzles"))

    def after_a_miss(self) -> Markup:
        """The main button after a wrong line."""
        return button(".button.primary", self.on_retry, _("Retry"), id="retry", data_focus=True)

    def help_control(self) -> Child:
        if self._hinted_at is not None:
            return button(".button", self.on_ask_reveal, _("Solution"), id="ask-reveal", aria_keyshortcuts="H")
        return icon_button("lightbulb", self.on_hint, _("Hint"), aria_keyshortcuts="H")

    def _begin(self, revealing: bool = False) -> None:
        self.stop_thinking()
        if self._asking is not None:
            self._asking.cancel()
        self.attempt, self.revealing = Attempt(self.puzzle), revealing
        players = seated(self.puzzle.goal.seat, Player(Role.COMPUTER))
        # It is not kept, so it starts afresh on every visit.
        self.table.session = Session(self.attempt, players, Defender(self.attempt), is_puzzle=True)
        self._asking, self._counted, self._perfect = None, revealing, False
        self._goal_of_turn = self.puzzle.goal
        """What was left to do as the player's turn began. It does not change under their hand."""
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
        """Once a try, as soon as its fate is known and before it is shown, so that no reload can take it back."""
        if self._counted:
            return
        if self.attempt.solved is False or not self.attempt.on_course:
            self.progress.miss(self.puzzle)
            self._counted = True
        elif self.attempt.solved:
            self._perfect, self._counted = self.progress.solve(self.puzzle), True

    @property
    def _is_over(self) -> bool:
        return self.attempt.solved is not None and not self.attempt.has_reply

    def render(self) -> Markup:
        self._count()
        return self.layout(
            self.scene(),
            icon_button("rotate-ccw", self.on_retry, _("Start over"), aria_keyshortcuts="R"),
            self.menu_button(),
            title=self.title(),
            back=self.hub,
            dock=self._dock(),
            footer=self._result() if self._is_over else None,
        )

    def _dock(self) -> Markup:
        mood, message, control = self._status()
        attempt, grade = self.attempt, self.puzzle.grade
        if attempt.players_turn and attempt.goal.turns < self._goal_of_turn.turns:
            self._goal_of_turn = attempt.goal
        goal = words.goal_text(self.words_of_game, self._goal_of_turn if attempt.solved is None else self.puzzle.goal)
        task = [tag("b", goal), words.grade_pips(grade), tag("span.unseen", words.grade_name(grade)), self.badge()]
        return task_dock(mood, task, message, control, aria_label=_("Puzzle"), id="puzzle")

    def _status(self) -> tuple[str, str, Child]:
        """The dock's mood, its message and its one control."""
        attempt, idea = self.attempt, self.words_of_game.ideas()[self.puzzle.idea]
        if self.failure:
            return "wrong", str(self.failure), button(".button.primary", self.on_retry, _("Retry"), id="retry")
        if attempt.solved:
            return "right", idea, None
        if attempt.solved is False or not attempt.on_course:
            return "wrong", self._what_went_wrong(), not self._is_over and self.after_a_miss()
        if self.revealing:
            line = self.suggestion()
            take = take_button(line, self.session.draft, self.on_take_hint)
            return "open", line_text(attempt.question()[0], line) if line else "…", take
        control = self.help_control()
        if attempt.needs_response:
            return "open", "…", control
        if self._hinted_at == len(attempt.steps):
            return "open", idea, control
        # A draft gets no verdict, or a player who was told of a miss could undo it and still solve “at the first try”.
        if self._is_last_attack and self.words_of_game.awaits_confirming(self.scene()):
            return "open", _("If this is your answer, finish the turn. If not, undo."), control
        if self.session.draft:  # The table announces this itself.
            return "open", tag("span", self.table.prompt(self.scene()), aria_hidden=True), control
        if len(attempt.steps) > len(self.puzzle.steps):
            return "right", _("Right so far. Your move.") if attempt.players_turn else _("Right so far."), control
        return "open", self.words_of_game.briefing(attempt.question()[0], self.puzzle.goal), control

    @property
    def _is_last_attack(self) -> bool:
        return not self.attempt.goal.is_defence and self.attempt.goal.turns == 1

    def _what_went_wrong(self) -> str:
        attempt, goal = self.attempt, self.puzzle.goal
        if attempt.solved is None:
            falls_short = not goal.is_defence and attempt.goal.turns == goal.turns == 1
            return _("That falls short.") if falls_short else _("That can be refuted. Play on to see how.")
        if attempt.result == 1 - goal.seat or goal.is_defence:
            return _("Their answer: {blow}", blow=self.words_of_game.undoing(self.scene()))
        return _("There is a better way.")

    def _result(self) -> Markup:
        scene, news = self.scene(), self.news()
        if not self.attempt.solved:
            ended, goal = scene.view.result is not None, self.attempt.goal
            if ended or not goal.is_defence:
                why = scene.tell(scene.events[-1]) if ended else self.words_of_game.left_standing(scene.view, goal)
                news.insert(0, why)
            headline = _("Not this time") if ended or goal.is_defence else _("Out of turns")
            reveal = button(".button", self.on_reveal, _("Solution"), id="reveal")
            return sealed_panel("lost", headline, _in_a_row(news), reveal, self.after_a_miss())
        if self.revealing:
            again = button(".button", self.on_retry, _("Retry"), id="retry")
            note = _("Play it through yourself to earn the stamp.")
            return sealed_panel("passed", _("That is the solution"), note, again, self.onward())
        solved = sum(map(self.progress.is_solved, self.progress.puzzles))
        return sealed_panel(
            "won" if scene.view.result == self.puzzle.goal.seat else "passed",
            _("Perfect!") if self._perfect else _("Solved!"),
            _in_a_row(news or [words.tally(solved, len(self.progress.puzzles))]),
            self.beside_onward(),
            self.onward(),
        )

    def menu(self) -> tuple[str, Child]:
        at_stake = self.progress.is_at_stake(self.puzzle)
        reveal = _("End the run and show the solution") if at_stake else _("Show the solution")
        about = _("Puzzle {n}, rated {rating}", n=self.progress.number(self.puzzle), rating=self.puzzle.rating)
        return about, [
            button("", self.on_reveal, icon("eye"), reveal),
            link("", self.hub, icon("puzzle"), _("All puzzles")),
        ]

    def on_retry(self) -> None:
        self._begin()

    def on_hint(self) -> None:
        self._hinted_at = len(self.attempt.steps)
        self.progress.help(self.puzzle, Help.HINT)

    def on_ask_reveal(self) -> None:
        """Its button takes the hint's place, where a player may tap again for a second hint."""
        self.shell.open_sheet(
            lambda: question(
                _("Show the solution?"),
                _("There are no more hints. To earn the stamp, you will still have to play it through yourself."),
                no=_("Keep trying"),
                yes=_("Show it"),
                act=self.on_reveal,
            )
        )

    def on_reveal(self) -> None:
        """From where the player stands, if the goal can still be met from there. Following it solves nothing."""
        self.shell.open_sheet(None)
        self.progress.help(self.puzzle, Help.SOLUTION)
        if self.attempt.players_turn and self.attempt.on_course:
            self.revealing = self._counted = True
        else:
            self._begin(revealing=True)

    def on_take_hint(self) -> None:
        if (line := self.suggestion()) is not None:
            self.table.take(line)


def _in_a_row(news: Sequence[Child]) -> Markup:
    return tag("span.puzzle-news", ([tag("span", each), " "] for each in news), id="news")
