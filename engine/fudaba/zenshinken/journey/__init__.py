"""Zenshinken's journey: the road to the black belt."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from fudaba.core.events import Event
from fudaba.core.game import Setup
from fudaba.journey.data import Rank, Rival
from fudaba.journey.dice import Dice
from fudaba.journey.rules import EASILY, NARROWLY, Deck, Fact, Journey, Offer, Progress
from fudaba.zenshinken.journey import decks, moments, valuation
from fudaba.zenshinken.journey.techniques import DOJO, PACKAGE, TEACHERS, bout_setup, checked, in_order, pool
from fudaba.zenshinken.locales import _
from fudaba.zenshinken.view import BoutView

LEARN = "learn"
_FADING = 0.5
"""What a stage counts for beside the one before it: there will be more picks before it comes."""
_NARROW, _WIDE = 2, 6
"""How many cards the loser has left."""


class Road(Journey):
    game = BoutView.game
    package = PACKAGE
    widths = (1, 2, 2, 2, 2, 1, 2)
    collectable = tuple(TEACHERS)

    def title(self) -> str:
        return _("The road to the black belt")

    def first_deck(self, rank: Rank, dice: Dice) -> Deck:
        return in_order(DOJO)

    def taught_by(self, rival: Rival) -> list[str]:
        return [card for card, teacher in TEACHERS.items() if teacher == rival.id]

    def deck_of(self, rival: Rival, facing: Deck = DOJO) -> Deck:
        """A rival's own sixteen. One who copies the player needs to know the deck that it is facing."""
        return decks.own_deck(rival.cells["deck"], facing)

    def rival_deck(self, run: Progress, rival: Rival, facing: Deck | None = None) -> Deck:
        """As the rival brings it to this run."""
        return decks.with_learnt(self.deck_of(rival, facing or run.deck), self._borrowed(run, rival))

    def _borrowed(self, run: Progress, rival: Rival) -> Deck:
        return decks.borrowed(rival.id, run.seed, int(run.rank.cells["borrowed"]))

    def twist(self, run: Progress, rival: Rival) -> str:
        names = [pool()[card].name for card in self._borrowed(run, rival)]
        return _("Learnt from other schools: {cards}.", cards=_(" and ").join(names)) if names else ""

    def seat(self, run: Progress, rival: Rival) -> int:
        return int(run.rank.cells["seat"])

    def setup(self, run: Progress, rival: Rival) -> Setup:
        return _seated(run.deck, self.rival_deck(run, rival), self.seat(run, rival))

    def free_setup(self, deck: Sequence[str], rival: Rival | None, seat: int) -> Setup:
        """An ordinary bout with a deck of the player's own, against a rival's deck or else the same one."""
        own = checked(deck)
        return _seated(own, self.deck_of(rival, own) if rival else own, seat)

    def offers(self, run: Progress, rival: Rival, dice: Dice) -> Sequence[Offer]:
        cards = dice.shuffled(self.taught_by(rival))[: run.rank.offers]
        return [Offer(card, LEARN, card, run.deck) for card in in_order(cards)]

    def changed(self, deck: Deck, offer: Offer, drop: str) -> Deck:
        return in_order([offer.card if card == drop else card for card in deck])

    def offer_name(self, offer: Offer) -> str:
        return pool()[offer.card].name

    def trophies(self, run: Progress) -> Iterable[str]:
        return self.taught_by(run.beaten[-1])

    def worth(self, run: Progress, deck: Deck) -> float:
        stages = [
            fmean(valuation.advantage(deck, self.rival_deck(run, rival, deck)) for rival in stage)
            for stage in run.ahead
        ]
        return fmean(stages, [_FADING**later for later in range(len(stages))])

    def facts(self, run: Progress, deck: Deck) -> Sequence[Fact]:
        others = [self.rival_deck(run, rival, deck) for stage in run.ahead for rival in stage]
        return (Fact(_("Cards that link"), valuation.links(deck)), *_hits_and_blocks(deck, others or [DOJO]))

    def matchup(self, run: Progress, rival: Rival) -> Sequence[Fact]:
        return _hits_and_blocks(run.deck, [self.rival_deck(run, rival)])

    def moments(self, setup: Setup, seat: int, events: Sequence[Event]) -> Iterator[tuple[int, str]]:
        return moments.moments(seat, events)

    def margin(self, view: BoutView) -> str:
        left = sum(view.hand_sizes) + sum(view.deck_sizes)
        return NARROWLY if left <= _NARROW else EASILY if left >= _WIDE else ""


def _hits_and_blocks(deck: Deck, others: Sequence[Deck]) -> list[Fact]:
    hits = fmean(valuation.hit_rate(deck, other) for other in others)
    blocks = 1 - fmean(valuation.hit_rate(other, deck) for other in others)
    return [
        Fact(_("Your links that hit"), round(100 * hits), "%"),
        Fact(_("Their links that you block"), round(100 * blocks), "%"),
    ]


def _seated(own: Deck, other: Deck, seat: int) -> Setup:
    return bout_setup(other, own) if seat else bout_setup(own, other)


ROAD = Road()
