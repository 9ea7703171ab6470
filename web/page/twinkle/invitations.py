"""What a lit square says about the move that a tap on it makes."""

from typing import NamedTuple

from markupsafe import Markup

from fudaba.core.events import Event
from fudaba.core.markup import tag
from fudaba.twinkle import events
from fudaba.twinkle.squares import COLUMNS
from fudaba.twinkle.text import square_name
from fudaba.twinkle.view import BattleView
from page.play.scene import Scene
from page.twinkle.locales import _
from page.ui.widgets import icon


class Invitation(NamedTuple):
    spoken: str = ""
    text: str = ""
    """For an empty square."""
    badge: Markup | None = None
    """For an ally that would make way. Its arrow points to where that ally would go."""
    useless: bool = False
    """Whether the card would arrive in a row for which it has no skill."""


def invitation(scene: Scene[BattleView], move: str | None, drawn: tuple[str, ...]) -> Invitation:
    """`drawn` names the field's squares from its top left."""
    if move is None:
        return Invitation()
    verb = move.split()[0]
    text = {
        "place": _("Place here"),
        "step": _("Step −★{n}", n=scene.view.options.step_cost),
        "move": _("Move here"),
        "pick": _("can act"),
        "target": _("can be targeted"),
    }[verb]
    if verb not in ("place", "step"):
        return Invitation(text, text)
    happened, cards = _events_of(scene, move), scene.view.cards
    mover = next(event for event in happened if isinstance(event, events.Placed | events.Stepped))
    useless = not cards[mover.card].has_skills_at(move.split()[1])
    spoken, badge = [text, _("No skills here") if useless else ""], None
    if isinstance(ally := happened[0], events.MadeWay):
        does = _("Make room") if verb == "place" else _("Trade −★{n}", n=scene.view.options.step_cost)
        badge = tag("b.invitation", _arrow(drawn.index(ally.to) - drawn.index(ally.square)), does)
        spoken.append(_("{card} would go to {square}", card=cards[ally.card].name, square=square_name(ally.to)))
    shown = _("No skills here") if useless and verb == "place" else text
    return Invitation(", ".join(filter(None, spoken)), shown, badge, useless)


def _events_of(scene: Scene[BattleView], move: str) -> tuple[Event, ...]:
    """A lit move may take the place of the draft's last moves, so it is tried at the latest point where it is legal."""
    assert scene.look is not None
    line = scene.draft
    while line and move not in scene.look(line).view.moves:
        line = line[:-1]
    return scene.look([*line, move]).events[len(scene.look(line).events) :]


def _arrow(distance: int) -> Markup:
    if abs(distance) == COLUMNS:
        return icon("arrow-down") if distance > 0 else icon("arrow-up")
    return icon("arrow-right") if distance > 0 else icon("arrow-left")
