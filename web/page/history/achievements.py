"""The achievements of every game, and how far a player has got with each."""

from typing import NamedTuple

from fudaba.games import game_named
from fudaba.opponents import LEVELS
from page.history.career import LONG_ODDS, Career, Figure, beat
from page.history.feats import Achievement, Feats
from page.history.locales import _
from page.play.journeys import collected
from page.play.players import level_name
from page.play.puzzle_standing import puzzle_standing
from page.storage.store import Store

_RANK_CLEARED, _PERFECT_PUZZLES = "rank cleared", "perfect puzzles"
_STREAK, _PUZZLES = 5, 10


class Medal(NamedTuple):
    achievement: Achievement
    reached: int
    match: str
    """The name of the match that has come closest or done best, if the figure is one of matches."""

    @property
    def earned(self) -> bool:
        return self.reached >= self.achievement.goal


def medals(store: Store, game: str, feats: Feats, career: Career) -> list[Medal]:
    """Roughly from the easiest to the hardest."""
    rules, own = game_named(game), feats.achievements()
    elsewhere = {_RANK_CLEARED: collected(store, game).cleared, _PERFECT_PUZZLES: puzzle_standing(store, game).perfect}
    lacking = {_RANK_CLEARED: rules.journey() is None, _PERFECT_PUZZLES: rules.puzzle_rules() is None}
    first, later = _common()
    return [
        Medal(each, *career.bests.get(each.figure, (elsewhere.get(each.figure, 0), "")))
        for each in (*first, *own, *later)
        if not lacking.get(each.figure)
    ]


def _common() -> tuple[list[Achievement], list[Achievement]]:
    """Those that come before the game's own, and those that come after."""
    strong, expert = LEVELS[-2:]
    win = _("Win a match without hints.")
    review = _("Review a match that you lost, and see where it turned.")
    puzzles = _("Solve {n} puzzles at the first try, without help.", n=_PUZZLES)
    streak = _("Win {n} rated matches in a row.", n=_STREAK)
    comeback = _("Win a match whose review puts your chance at {n}% or less along the way.", n=LONG_ODDS)
    flawless = _("Win a match whose review finds no mistake of yours.")
    beat_strong, beat_expert = (_("Beat {level} in a rated match.", level=level_name(each)) for each in LEVELS[-2:])
    return [
        Achievement("laurels-trophy", _("First win"), win, Figure.WINS),
        Achievement("magnifying-glass", _("Second look"), review, Figure.LOSSES_REVIEWED),
    ], [
        Achievement("jigsaw-piece", _("Sharp eye"), puzzles, _PERFECT_PUZZLES, _PUZZLES),
        Achievement("fox-head", _("Outfoxed"), beat_strong, beat(strong)),
        Achievement("mountaintop", _("Journey’s end"), _("Clear a run of the journey."), _RANK_CLEARED),
        Achievement("flame", _("On fire"), streak, Figure.STREAK, _STREAK),
        Achievement("sunrise", _("Never say die"), comeback, Figure.COMEBACK),
        Achievement("bullseye", _("Flawless"), flawless, Figure.FLAWLESS),
        Achievement("oni", _("Giant killer"), beat_expert, beat(expert)),
    ]
