"""Choosing the cards for a bout."""

from fudaba.core.game import Setup
from fudaba.core.markup import Child
from fudaba.zenshinken import GAME
from page.play.card_sets import CardSets
from page.play.choices import SetupForm
from page.play.set_picker import set_picker, set_stand_in


class BoutForm(SetupForm):
    def render(self) -> Child:
        return set_picker(self.store, GAME.name, self.choices)

    def stand_ins(self) -> dict[str, str]:
        return set_stand_in(self.store, GAME.name, self.choices)

    def setup(self) -> Setup:
        return {"cards": CardSets(self.store).chosen(GAME.name, self.choices).for_setup}
