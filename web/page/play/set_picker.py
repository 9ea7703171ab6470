"""The choice of card set, on the screens that lead to a match."""

from fudaba.core.markup import Child, tag
from page.locales import _
from page.play.card_sets import PICK, CardSets
from page.play.choices import Choices
from page.storage.store import Store
from page.ui.widgets import dropdown, link


def set_stand_in(store: Store, game: str, choices: Choices) -> dict[str, str]:
    """As for `SetupForm.stand_ins`."""
    used = CardSets(store).chosen(game, choices)
    return {} if choices.picks.get(PICK, used.id) == used.id else {PICK: used.id}


def set_picker(store: Store, game: str, choices: Choices) -> Child:
    """Nothing until the player has a set of their own, or a journey's."""
    box = CardSets(store)
    used = box.chosen(game, choices)
    sets = {kept.id: kept for kept in (*box.on_show(game), used)}
    picked = sets.get(choices.picks.get(PICK, used.id))
    trouble: Child = None
    if picked is None:
        trouble = _("Your last card set is no longer here, so “{name}” is used instead.", name=used.title)
    elif picked is not used:
        trouble = [
            _("This set is unfinished, so “{name}” is used instead.", name=used.title),
            f" {picked.problems[0]} ",
            link("", f"workshop/{picked.id}", _("Finish it")),
        ]
    titles = {set_id: kept.title for set_id, kept in sets.items()}
    return [
        len(sets) > 1 and dropdown(_("Card set"), PICK, choices.picker(PICK), titles, (picked or used).id),
        trouble and tag("p.problem", trouble, role="alert"),
    ]
