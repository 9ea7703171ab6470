"""The choice of card set, on the screens that lead to a match."""

from page.choices import Choices
from page.markup import Child, tag
from page.storage.store import Store
from page.widgets import dropdown, link
from page.workshop.locales import _
from page.workshop.setbox import PICK, SetBox


def set_stand_in(store: Store, game: str, choices: Choices) -> dict[str, str]:
    """As for `SetupForm.stand_ins`."""
    used = SetBox(store).chosen(game, choices)
    return {} if choices.picks.get(PICK, used.id) == used.id else {PICK: used.id}


def set_picker(store: Store, game: str, choices: Choices) -> Child:
    """Nothing until the player has a set of their own. Its action is "pick"."""
    box = SetBox(store)
    sets, used = {kept.id: kept for kept in box.of_game(game)}, box.chosen(game, choices)
    picked = sets.get(choices.picks.get(PICK, used.id))
    trouble: Child = None
    if picked is None:
        trouble = _("The card set that you last chose is not here, so “{name}” is used instead.", name=used.title)
    elif picked is not used:
        trouble = [
            _("This set is unfinished, so “{name}” is used instead.", name=used.title),
            f" {picked.problems[0]} ",
            link("", f"workshop/{picked.id}", _("Finish it")),
        ]
    titles = {set_id: kept.title for set_id, kept in sets.items()}
    return [
        len(sets) > 1 and dropdown(_("Card set"), "pick", titles, (picked or used).id, name=PICK),
        trouble and tag("p.problem", trouble, role="alert"),
    ]
