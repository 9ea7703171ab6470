"""The list of a game's puzzles: one grade at a time, and a page at a time."""

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.puzzles.book import GRADES, Puzzle
from page.browser import dom
from page.puzzles import words
from page.puzzles.locales import _
from page.puzzles.progress import PuzzleProgress
from page.storage.puzzles import Mark
from page.ui.actions import tap
from page.ui.paging import Pager
from page.ui.widgets import button, icon, link

_last_opened: dict[str, Puzzle] = {}
"""By game."""


def come_back_to(puzzle: Puzzle) -> None:
    """The next time that the list is shown, it is at this puzzle."""
    _last_opened[puzzle.game] = puzzle


class PuzzleList:
    def __init__(self, game: str, words_of_game: words.PuzzleWords, progress: PuzzleProgress) -> None:
        self._game, self._words, self.progress = game, words_of_game, progress
        self._returning_to = _last_opened.pop(game, None)
        self._open(self._returning_to.grade if self._returning_to else GRADES[0], self._returning_to)

    def _open(self, grade: int, at: Puzzle | None = None) -> None:
        """Without `at`, on the page of the first puzzle that is not solved."""
        self._grade, self._listed = grade, [each for each in self.progress.puzzles if each.grade == grade]
        wanted = (each is at if at else not self.progress.is_solved(each) for each in self._listed)
        self._pager = Pager(next((place for place, is_wanted in enumerate(wanted) if is_wanted), 0))

    async def return_to_place(self) -> None:
        """In a task, since a screen that has just opened first gives the focus to its title."""
        if self._returning_to:
            card = f"#puzzle-{self._returning_to.id}"
            dom.scroll_to(card, "center")
            dom.focus(card)

    def render(self) -> Markup:
        puzzles = self.progress.puzzles
        solved = [each.grade for each in puzzles if self.progress.is_solved(each)]
        numbers = {each.id: number for number, each in enumerate(puzzles, 1)}
        cards = [tag("li", self._card(each, numbers[each.id])) for each in self._pager.page_of(self._listed)]
        heading = tag("h2", _("All puzzles"), tag("small", words.tally(len(solved), len(puzzles)), id="tally"))
        return tag(
            "section.puzzle-list.by-card",
            heading,
            tag("progress", value=len(solved), max=len(puzzles), aria_labelledby="tally"),
            tag(".tabs", map(self._tab, GRADES)),
            tag("ol.puzzle-cards", cards),
            self._pager.render(),
        )

    def _tab(self, grade: int) -> Markup:
        label = words.grade_pips(grade), " ", words.grade_name(grade)
        return button("", tap(self.on_grade, grade), label, aria_pressed=grade == self._grade, id=f"grade-{grade}")

    def _card(self, puzzle: Puzzle, number: int) -> Markup:
        mark = self.progress.mark(puzzle)
        face = [tag("b", number), " ", tag("small", words.goal_label(self._words, puzzle.goal)), _sign(mark)]
        return link(f".puzzle-card.{mark}", f"{self._game}/puzzles/{puzzle.id}", face, id=f"puzzle-{puzzle.id}")

    def on_grade(self, grade: int) -> None:
        self._open(grade)


def _sign(mark: Mark) -> Child:
    if mark is Mark.NEW:
        return None
    picture, label = {
        Mark.TRIED: (icon("rotate-ccw"), _("Tried")),
        Mark.SOLVED: (icon("check"), _("Solved")),
        Mark.PERFECT: (icon("star"), _("Perfect")),
    }[mark]
    return tag("span.sign", picture, role="img", aria_label=label)
