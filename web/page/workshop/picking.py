"""The choice of card set, on the screens that lead to a match."""

from page.choices import Choices
from page.markup import Child, tag
from page.saves import KeyValue
from page.widgets import dropdown
from page.workshop.locales import _
from page.workshop.setbox import PICK, SetBox


def set_picker(shelf: KeyValue, game: str, choices: Choices) -> Child:
    """Nothing until the player has a set of their own. Its action is "pick"."""
    box = SetBox(shelf)
    sets = {kept.id: kept for kept in box.of_game(game)}
    if len(sets) == 1:
        return None
    used = box.chosen(game, choices)
    picked = sets.get(str(choices.picks.get(PICK)), used)
    instead = _("This set is unfinished, so “{name}” is used instead.", name=used.title)
    return [
        dropdown(_("Card set"), "pick", {key: kept.title for key, kept in sets.items()}, picked.id, name=PICK),
        picked.id != used.id and tag("p.problem", instead, " ", picked.problems[0], role="alert"),
    ]
