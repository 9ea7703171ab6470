"""Two people's matches, kept as the page keeps them."""

from page.play.players import YOU
from page.play.saving import new_save, resume
from page.play.session import OtherSide
from page.storage.saves import Save
from page.storage.slots import Slot

GAME = "zenshinken"


def start(profile, kind=""):
    save = new_save(GAME, [YOU, YOU], {}, kind)
    Slot.of(profile.store, save).replace(save)
    return save


def latest(profile):
    return Slot(profile.store, GAME).save


def go_on(profile):
    slot = Slot(profile.store, GAME)
    return reopened(slot.text, slot.update)


def reopened(text, write=lambda save: None):
    return resume(Save.parse(text), OtherSide(), write)
