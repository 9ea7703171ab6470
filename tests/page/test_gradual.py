"""Long lists of cards are drawn a few to a frame."""

import pytest

from page.play.gradual import Gradual
from tests.page.storage import run

CARDS = list(range(20))


@pytest.fixture(autouse=True)
def _no_pause_between_frames(monkeypatch):
    """A worker that has run a browser test already has an event loop, and cannot start another."""
    monkeypatch.setattr("page.play.gradual._PAST_THE_FRAME", 0)


class Showing:
    def __init__(self, **options):
        self.gradual, self.page, self.drawn, self.tasks = Gradual(self, 6, **options), 0, [], []

    def spawn(self, work, for_screen):
        self.tasks.append(work)

    def draw(self):
        self.drawn.append(len(self.gradual.part_of(CARDS, self.page)))

    def settle(self):
        while self.tasks:
            run(self.tasks.pop())


def test_the_list_grows_until_it_is_whole_and_taps_meanwhile_do_not_hurry_it():
    screen = Showing()
    screen.draw()
    screen.draw()
    screen.settle()
    assert screen.drawn == [6, 6, 12, 18, 20]


def test_the_card_that_is_returned_to_is_there_at_once_and_a_new_page_starts_again():
    screen = Showing(in_sight=15)
    screen.draw()
    screen.page = 1
    screen.draw()
    screen.settle()
    assert screen.drawn == [20, 6, 12, 18, 20]
