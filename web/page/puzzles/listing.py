"""All of a game's puzzles, with today's on top."""

from markupsafe import Markup

from fudaba.core.markup import tag
from fudaba.games import game_named
from fudaba.puzzles.attempt import Attempt
from fudaba.puzzles.book import GRADES, Puzzle
from page.play.screen import Screen, Shell
from page.puzzles import words
from page.puzzles.locales import _
from page.puzzles.progress import PuzzleProgress
from page.storage.puzzles import Mark
from page.ui.widgets import icon, link, page


def grade_pips(grade: int) -> Markup:
    return tag("span.grade-pips", (tag("i", when={"on": each <= grade}) for each in GRADES), aria_hidden=True)


class PuzzleList(Screen):
    def __init__(self, shell: Shell, game: str, words_of_game: words.PuzzleWords) -> None:
        super().__init__(shell)
        self.game, self.words_of_game = game, words_of_game
        self.progress = PuzzleProgress(shell.store, game)

    def storage_changed(self) -> None:
        self.progress = PuzzleProgress(self.shell.store, self.game)
        self.shell.draw()

    def render(self) -> Markup:
        title = _("{game} puzzles", game=game_named(self.game).title())
        top = tag(".puzzle-top", self._daily(), self._standing())
        return page(title, top, tag(".grades", map(self._grade, GRADES)), wide=True)

    def _daily(self) -> Markup:
        puzzle, done = self.progress.daily, self.progress.daily_done
        picture = self.words_of_game.picture(Attempt(puzzle).view(puzzle.goal.seat))
        note = _("Solved. Another comes tomorrow.") if done else words.grade_name(puzzle.grade)
        return link(
            ".daily",
            f"{self.game}/puzzles/{puzzle.id}",
            tag("span.picture", picture),
            tag(
                "span.billing",
                tag("small", _("Today's puzzle")),
                tag("b", words.goal_text(puzzle.goal)),
                tag("span", icon("check") if done else grade_pips(puzzle.grade), note),
            ),
            id="daily",
        )

    def _standing(self) -> Markup:
        progress = self.progress
        solved, total, onward = progress.solved, len(progress.puzzles), progress.next_after()
        streak = progress.streak > 1 and tag("span.streak", icon("flame"), words.streak_text(progress.streak))
        start = _("Go on to puzzle {n}", n=progress.number(onward)) if onward and solved else _("Start solving")
        return tag(
            ".standing",
            tag("p", tag("b", words.tally(solved, total), id="tally"), streak),
            tag("progress", value=solved, max=total, aria_labelledby="tally"),
            link(".button.primary", f"{self.game}/puzzles/{onward.id}", start, id="onward")
            if onward
            else link(".button.primary", f"{self.game}/new", _("All solved! Play a match")),
        )

    def _grade(self, grade: int) -> Markup:
        puzzles = [puzzle for puzzle in self.progress.puzzles if puzzle.grade == grade]
        count = tag("small", f"{sum(map(self.progress.is_solved, puzzles))}/{len(puzzles)}")
        heading = tag("h2", grade_pips(grade), words.grade_name(grade), count)
        return tag("section", heading, tag("ol.puzzle-cards", (tag("li", self._card(each)) for each in puzzles)))

    def _card(self, puzzle: Puzzle) -> Markup:
        mark = self.progress.mark(puzzle)
        signs = {
            Mark.TRIED: (icon("rotate-ccw"), _("Tried")),
            Mark.SOLVED: (icon("check"), _("Solved")),
            Mark.PERFECT: (icon("star"), _("Perfect")),
        }
        sign = mark != Mark.NEW and tag("span.sign", signs[mark][0], role="img", aria_label=signs[mark][1])
        face = [tag("b", self.progress.number(puzzle)), " ", tag("small", words.goal_label(puzzle.goal)), sign]
        return link(f".puzzle-card.{mark}", f"{self.game}/puzzles/{puzzle.id}", face, id=f"puzzle-{puzzle.id}")
