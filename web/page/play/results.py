"""How matches came out: the result screen, and the level to try next."""

from typing import Any

from markupsafe import Markup

from fudaba.core.markup import Child, tag
from fudaba.opponents import LEVELS
from page.locales import _
from page.play.journeys import next_goal
from page.play.players import Outcome, Role, outcome, players_in, rival_among, verdict
from page.play.rating import change_is_shown, finding_level, level_found, rated_against, standing
from page.play.scene import Scene
from page.storage.saves import Save
from page.storage.store import Store
from page.ui.widgets import icon, link

PETALS = 18
_SEALS = {"won": "勝", "lost": "負", "drawn": "分", "passed": "良"}


def result_panel(scene: Scene[Any], how: str, *actions: Child, goal: Child, rating: Child = None) -> Markup:
    kind = outcome(scene.players, scene.view.result)
    headline = verdict(scene.game, scene.players, scene.view.result)
    return sealed_panel(kind, headline, how, actions, more=goal, rating=rating)


def rating_line(store: Store, save: Save) -> Child:
    """What a match against the computer did to the rating."""
    now = standing(store, save.game)
    if now.last == save.id:
        return tag("p.rated", rating_news(now.matches, round(now.value), now.change), id="rated")
    if save.hints and outcome(players_in(save), save.result) is not Outcome.LOST:
        return tag("p.rated", icon("lightbulb"), _("With hints · not rated"), id="rated")
    is_plain = not save.kind and rival_among(players_in(save)) is not None
    return is_plain and rated_against(save) is None and tag("p.rated", _("Not rated"), id="rated")


def rating_news(results: int, figure: int, change: int, *, puzzles: bool = False) -> Child:
    """What the latest of so many rated results has done."""
    if not level_found(results):
        return finding_level(results, puzzles=puzzles)
    if not change_is_shown(results):
        return [_("Your first rating:"), " ", tag("b", figure)]
    return [_("Rating"), " ", tag("b", figure), " ", rating_change(change)]


def rating_change(change: int) -> Markup:
    figure = f"{change:+}".replace("-", "−") if change else "±0"
    return tag("b.change", figure, when={"up": change > 0, "down": change < 0})


def goal_link(store: Store, game: str, first_goal: str) -> Child:
    """A game that has no journey has no first goal."""
    return first_goal and link(
        ".next-goal", f"{game}/journey", next_goal(store, game, first_goal), icon("chevron-right"), id="next-goal"
    )


def sealed_panel(
    kind: str, headline: str, detail: Child, *actions: Child, more: Child = None, rating: Child = None
) -> Markup:
    return tag(
        f"section.result.{kind}",
        tag(".seal", _SEALS[kind], aria_hidden=True),
        tag(".verdict", tag("h2", headline), tag("p", detail), rating),
        more,
        tag(".actions", actions),
        kind == "won" and petals(),
        id="result",
    )


def petals() -> Markup:
    return tag(".petals", (tag("i", style=f"--n:{n}") for n in range(PETALS)), aria_hidden=True)


def counted_level(save: Save) -> str | None:
    """The level whose score a match counts towards. Practice, rivals and imported matches count for none."""
    rival = rival_among(players_in(save))
    against_a_level = rival is not None and rival.role is Role.COMPUTER and rival.name in LEVELS and not rival.persona
    return rival.name if rival and against_a_level and not save.kind and save.result is not None else None


def next_level(save: Save) -> str | None:
    """After a win that counts and had no hints, the level above."""
    level = counted_level(save)
    if level is None or save.hints or level == LEVELS[-1] or outcome(players_in(save), save.result) is not Outcome.WON:
        return None
    return LEVELS[LEVELS.index(level) + 1]
