"""Twinkle Master's journey: a night across the zodiac."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from fudaba.core.events import Event
from fudaba.core.game import Setup
from fudaba.journey.data import Rank, Rival, Text
from fudaba.journey.dice import Dice
from fudaba.journey.rules import EASILY, NARROWLY, Deck, Fact, Journey, Offer, Progress, Route, Stop
from fudaba.twinkle.cards import HEAL, PER_ATTRIBUTE
from fudaba.twinkle.decks import rows_of
from fudaba.twinkle.journey import constellations, moments, offers, valuation
from fudaba.twinkle.journey.characters import LITTLE_STARS, PACKAGE, character, id_of, in_order, pool
from fudaba.twinkle.locales import _
from fudaba.twinkle.squares import BACK_ROW, FRONT_ROW
from fudaba.twinkle.turns import FALLEN_TO_WIN
from fudaba.twinkle.view import BattleView

_NARROW, _WIDE = FALLEN_TO_WIN - 1, 3
"""How many cards the winner has lost."""


class Night(Journey):
    game = BattleView.game
    package = PACKAGE
    edition = 2
    widths = (1, 2, 3, 3, 2, 1)

    def title(self) -> str:
        return _("A night across the zodiac")

    @property
    def collectable(self) -> Sequence[str]:
        return [card for rival in self.rivals.values() for card in constellations.recruits(rival)]

    def route(self, dice: Dice) -> Route:
        """A diamond, in which a stop leads only to those that are straight ahead or one place to the side."""
        stages = self.cast(dice)
        return tuple(
            tuple(Stop(rival, _within_reach(place, len(stage), following)) for place, rival in enumerate(stage))
            for stage, following in zip(stages, [*stages[1:], []], strict=True)
        )

    def first_deck(self, rank: Rank, dice: Dice) -> Deck:
        """The little stars, and twelve characters of the first set by lot."""
        deck = list(LITTLE_STARS)
        for attribute, cards in pool().of_attribute.items():
            room = PER_ATTRIBUTE - sum(pool()[little].attribute == attribute for little in LITTLE_STARS)
            deck += dice.shuffled(card for card in cards if card not in (*self.collectable, *LITTLE_STARS))[:room]
        return in_order(deck)

    def deck_of(self, rival: Rival) -> Deck:
        """For ordinary battles, with the set `zodiac`."""
        return in_order(constellations.full_deck(rival))

    def rival_deck(self, run: Progress, rival: Rival) -> Deck:
        """As the constellation brings it to this run. The later the hour, the brighter it is."""
        of_stage = run.rank.cells["brightness"].split()[run.stage_of(rival)]
        return constellations.deck_at(rival, int(of_stage) + int(rival.cells["brightness"]))

    def setup(self, run: Progress, rival: Rival) -> Setup:
        return constellations.battle_setup(run.deck, rival, self.rival_deck(run, rival))

    def twist(self, run: Progress, rival: Rival) -> str:
        return str(Text.of(rival.cells, "twist"))

    def offers(self, run: Progress, rival: Rival, dice: Dice) -> Sequence[Offer]:
        return offers.dealt(run.deck, rival, dice)[: run.rank.offers]

    def changed(self, deck: Deck, offer: Offer, drop: str) -> Deck:
        return offers.taken(deck, offer, drop)

    def gained(self, offer: Offer, drop: str) -> str:
        return offers.gained(offer, drop)

    def taken_as(self, offer: Offer, drop: str) -> str:
        gift = offers.gift_in(offer)
        return gift.given_to(id_of(drop)) if gift else super().taken_as(offer, drop)

    def offer_name(self, offer: Offer) -> str:
        gift = offers.gift_in(offer)
        return str(gift.name if gift else character(offer.id).name)

    def found(self, offer: Offer) -> Iterable[str]:
        return () if offers.gift_in(offer) else (offer.id,)

    def trophies(self, run: Progress) -> Iterable[str]:
        return constellations.recruits(run.beaten[-1])

    def worth(self, run: Progress, deck: Deck) -> float:
        return fmean(fmean(valuation.deck_worth(deck, rival) for rival in stage) for stage in run.ahead)

    def appeal(self, run: Progress, rival: Rival) -> float:
        """What the constellation's own offers would add to the deck, on average."""
        return valuation.promise(run.deck, rival)

    def facts(self, run: Progress, deck: Deck) -> Sequence[Fact]:
        cards = [character(word) for word in deck]
        return (
            Fact(_("Can fight in front"), sum(FRONT_ROW in rows_of(card) for card in cards)),
            Fact(_("Can fight at the back"), sum(BACK_ROW in rows_of(card) for card in cards)),
            Fact(_("Can heal"), sum(any(use.behaviour.verb is HEAL for use in card.uses.values()) for card in cards)),
        )

    def moments(self, setup: Setup, seat: int, events: Sequence[Event]) -> Iterator[tuple[int, str]]:
        signatures = [constellations.signature(rival) for rival in self.rivals.values()]
        return moments.moments(seat, signatures, events)

    def margin(self, view: BattleView) -> str:
        winner = 1 if view.result == 1 else 0
        lost = len(view.graveyards[winner])
        return NARROWLY if lost >= _NARROW else EASILY if lost <= _WIDE else ""


class _FirstNight(Night):
    """As it was first released, for the runs and links that rest on it."""

    edition = 1
    own_files = ("rivals.csv", "ranks.csv")


def _within_reach(place: int, width: int, following: Sequence[Rival]) -> tuple[str, ...]:
    """Stages are centred on one another."""
    across = place + (len(following) - width) / 2
    return tuple(rival.id for other, rival in enumerate(following) if abs(other - across) <= 1)


NIGHT = Night(_FirstNight())
