"""The rules of the road to the black belt."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from statistics import fmean
from typing import ClassVar

from fudaba.core.events import Event
from fudaba.core.game import Setup
from fudaba.journey.data import Rank, Rival, Start
from fudaba.journey.dice import Dice
from fudaba.journey.rules import EASILY, NARROWLY, Deck, Fact, Journey, Offer, Progress
from fudaba.zenshinken.cards import STANCES, USUAL_LANES, lane_names
from fudaba.zenshinken.journey import decks, mastery, moments, offers, valuation
from fudaba.zenshinken.journey.mastery import KINDS, TO_MASTER, Kind
from fudaba.zenshinken.journey.offers import DRILLS, LEARN, SECRETS, WATCH
from fudaba.zenshinken.journey.techniques import DOJO, PACKAGE, TEACHERS, bout_setup, checked, in_order, technique
from fudaba.zenshinken.locales import _
from fudaba.zenshinken.view import BoutView

_FADING = 0.5
"""What a stage counts for beside the one before it: there will be more picks before it comes."""
_PROMISE = (0, 0.2, 0.55)
"""The share of a mastery's worth that a deck is given for holding so many of its kind."""
_NARROW, _WIDE = 2, 6
"""How many cards the loser has left."""
WIDE_GUARD = 3
"""So many marks make a wall."""
_SECRETS_SHOWN = 2
_BY_LOT = "?"


class Road(Journey):
    game = BoutView.game
    package = PACKAGE
    edition = 2
    widths: ClassVar[Sequence[int]] = (1, 2, 3, 2, 2, 1, 2)
    has_starts = has_waysides = True
    has_masteries: ClassVar[bool] = True
    collectable = tuple(TEACHERS)

    def title(self) -> str:
        return _("The road to the black belt")

    def first_deck(self, rank: Rank, dice: Dice) -> Deck:
        return in_order(DOJO)

    def deck_from(self, run: Progress, start: Start) -> Deck:
        """A start's swaps are like `knee>paw`, and `knee>?` brings a technique by lot."""
        swaps = dict(swap.split(">") for swap in start.cells["swaps"].split())
        by_lot = iter(offers.varied(self._taught_on_the_way(run), run.dice("start")))
        return in_order([next(by_lot) if swaps.get(card) == _BY_LOT else swaps.get(card, card) for card in DOJO])

    @cached_property
    def _taught(self) -> Deck:
        """A rival teaches those of its own techniques that are in its deck."""
        return tuple(
            card for card, rival in TEACHERS.items() if card in decks.named_in(self.rivals[rival].cells["deck"])
        )

    def taught_by(self, rival: Rival) -> list[str]:
        return [card for card in self._taught if TEACHERS[card] == rival.id]

    def _taught_on_the_way(self, run: Progress) -> list[str]:
        """By the rivals between the children and the Master."""
        return offers.new_to(run.deck, (card for card in self._taught if TEACHERS[card] in SECRETS))

    def deck_of(self, rival: Rival, facing: Deck = DOJO) -> Deck:
        """A rival's own sixteen. One who copies the player needs to know the deck that it is facing."""
        return decks.own_deck(rival.cells["deck"], facing)

    def rival_deck(self, run: Progress, rival: Rival, facing: Deck | None = None) -> Deck:
        """As the rival brings it to this run."""
        secret = (SECRETS[rival.id],) if run.is_hard(rival) else ()
        learnt = self._doubled(run, rival) + self._borrowed(run, rival) + secret
        deck = decks.with_learnt(self.deck_of(rival, facing or run.deck), learnt)
        for kind in self.rival_masteries(run, rival, facing):
            deck = mastery.mastered(deck, kind.id)
        return deck

    def rival_masteries(self, run: Progress, rival: Rival, facing: Deck | None = None) -> list[Kind]:
        """A second one would crush a deck with only one, so it is kept for a player who has two."""
        return self.masteries_known(run, rival)[: max(1, len(mastery.masteries_of(facing or run.deck)))]

    def masteries_known(self, run: Progress, rival: Rival) -> list[Kind]:
        if not self.has_masteries or run.stage_of(rival) + 1 < int(run.rank.cells["masters_from"]):
            return []
        return [KINDS[kind] for kind in rival.cells["masteries"].split()]

    def _doubled(self, run: Progress, rival: Rival) -> Deck:
        """Later on the road, a rival has second copies of its own techniques."""
        return tuple(self.taught_by(rival)[: int(run.rank.cells["doubled"].split()[run.stage_of(rival)])])

    def _borrowed(self, run: Progress, rival: Rival) -> Deck:
        return decks.borrowed(self._taught, rival.id, run.seed, int(run.rank.cells["borrowed"]))

    def twist(self, run: Progress, rival: Rival) -> str:
        lines = []
        if run.is_hard(rival):
            lines.append(_("Holds nothing back, and uses {card}.", card=technique(SECRETS[rival.id]).name))
        if names := [str(kind.mastery) for kind in self.rival_masteries(run, rival)]:
            lines.append(_("Has mastered {masteries}.", masteries=_(" and ").join(names)))
        if names := [technique(card).name for card in self._borrowed(run, rival)]:
            lines.append(_("Learned from other schools: {cards}.", cards=_(", ").join(names)))
        return " ".join(lines)

    def seat(self, run: Progress, rival: Rival) -> int:
        return int(run.rank.cells["seat"])

    def setup(self, run: Progress, rival: Rival) -> Setup:
        return _seated(run.deck, self.rival_deck(run, rival), self.seat(run, rival))

    def free_setup(self, deck: Sequence[str], rival: Rival | None, seat: int) -> Setup:
        """An ordinary bout with a deck of the player's own, against a rival's deck or else the same one."""
        own = checked(deck)
        return _seated(own, self.deck_of(rival, own) if rival else own, seat)

    def offers(self, run: Progress, rival: Rival, dice: Dice) -> Sequence[Offer]:
        """If the player knows too many of the rival's techniques already, other schools make up the number."""
        own = offers.varied(offers.new_to(run.deck, self.taught_by(rival)), dice)
        cards = dict.fromkeys([*own, *dice.shuffled(self._taught_on_the_way(run))])
        return offers.learning(run.deck, list(cards)[: run.rank.offers])

    def prize_offers(self, run: Progress, prize: str, dice: Dice) -> Sequence[Offer]:
        if prize in DRILLS:
            return offers.drills(run.deck, prize, run.rank.offers, dice)
        if prize == WATCH:
            return offers.learning(run.deck, offers.varied(self._taught_on_the_way(run), dice)[: run.rank.offers])
        rival = run.beaten[-1]
        secrets = dict.fromkeys(
            [*([SECRETS[rival.id]] if run.is_hard(rival) else []), *dice.shuffled(SECRETS.values())]
        )
        return offers.learning(run.deck, offers.new_to(run.deck, secrets)[:_SECRETS_SHOWN])

    def gained(self, offer: Offer, drop: str) -> str:
        return offer.card if offer.kind == LEARN else drop + offer.card

    def changed(self, deck: Deck, offer: Offer, drop: str) -> Deck:
        deck = in_order([self.gained(offer, drop) if word == drop else word for word in deck])
        return mastery.settled(deck) if self.has_masteries else deck

    def offer_name(self, offer: Offer) -> str:
        if offer.kind == LEARN:
            return technique(offer.id).name
        drill = offers.drill_of(offer.card)
        if drill.link is None:
            return _("A mark in the {lane} lane", lane=lane_names(drill.marks)[0])
        return _("A link to {stance}", stance=STANCES[drill.link])

    def found(self, offer: Offer) -> Iterable[str]:
        return (offer.id,) if offer.kind == LEARN else ()

    def trophies(self, run: Progress) -> Iterable[str]:
        return self.taught_by(run.beaten[-1])

    def worth(self, run: Progress, deck: Deck) -> float:
        """A mastery that there are still enough wins to earn counts in part."""
        now, counts = self._advantage(run, deck), mastery.held(deck)
        promises = (
            _PROMISE[counts[kind]] * (self._advantage(run, mastery.mastered(deck, kind)) - now)
            for kind in mastery.within_reach(deck)
            if self.has_masteries and counts[kind] and self.has_time_for(run, TO_MASTER - counts[kind])
        )
        return now + max(promises, default=0)

    def has_time_for(self, run: Progress, techniques: int) -> bool:
        """Whether so many more wins with an offer lie ahead. The last win has none."""
        return techniques < len(run.ahead)

    def _advantage(self, run: Progress, deck: Deck) -> float:
        stages = [
            fmean(valuation.advantage(deck, self.rival_deck(run, rival, deck)) for rival in stage)
            for stage in run.ahead
        ]
        return fmean(stages, [_FADING**later for later in range(len(stages))])

    def facts(self, run: Progress, deck: Deck) -> Sequence[Fact]:
        cards = [technique(word) for word in deck]
        return (
            Fact(_("Cards that link"), valuation.links(deck)),
            Fact(_("Three marks or more"), sum(card.marks.bit_count() >= WIDE_GUARD for card in cards)),
            Fact(_("Marks in an outer lane"), sum(bool(card.marks & ~USUAL_LANES) for card in cards)),
        )

    def matchup(self, run: Progress, rival: Rival) -> Sequence[Fact]:
        theirs = self.rival_deck(run, rival)
        hits, blocks = valuation.hit_rate(run.deck, theirs), 1 - valuation.hit_rate(theirs, run.deck)
        return (
            Fact(_("of your links get through"), round(10 * hits), _(" in 10")),
            Fact(_("of theirs are blocked"), round(10 * blocks), _(" in 10")),
        )

    def moments(self, setup: Setup, seat: int, events: Sequence[Event]) -> Iterator[tuple[int, str]]:
        return moments.moments(seat, events)

    def margin(self, view: BoutView) -> str:
        left = sum(view.hand_sizes) + sum(view.deck_sizes)
        return NARROWLY if left <= _NARROW else EASILY if left >= _WIDE else ""


def _seated(own: Deck, other: Deck, seat: int) -> Setup:
    return bout_setup(other, own) if seat else bout_setup(own, other)
