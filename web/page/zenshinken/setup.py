"""Choosing the cards for a bout."""

from fudaba.core.game import Setup
from fudaba.zenshinken import GAME
from page.choices import SetupForm
from page.markup import Child
from page.workshop.picking import set_picker, set_stand_in
from page.workshop.setbox import SetBox


class BoutForm(SetupForm):
    def render(self) -> Child:
        return set_picker(self.store, GAME.name, self.choices)

    def stand_ins(self) -> dict[str, str]:
        return set_stand_in(self.store, GAME.name, self.choices)

    def setup(self) -> Setup:
        return {"cards": SetBox(self.store).chosen(GAME.name, self.choices).for_setup}
