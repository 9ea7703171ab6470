"""What a contest adds for Zenshinken: the facts of each bout."""

from collections import Counter

from fudaba.arena.facts import HIT, Entry, Facts
from fudaba.core.game import SEATS
from fudaba.core.match import Match
from fudaba.zenshinken import events
from fudaba.zenshinken.cards import CardSet, seat_names
from fudaba.zenshinken.locales import _
from fudaba.zenshinken.rules import HAND_SIZE, NOVICE
from fudaba.zenshinken.view import BoutView

PLAYED = "played"


def entries(cards: CardSet) -> list[Entry]:
    return [
        Entry(
            card.id,
            card.name if len(card.seats) > 1 else f"{card.name} ({seat_names()[card.seats[0]]})",
            {PLAYED: _("Played"), HIT: _("Clean hits")},
            len(card.seats),
        )
        for card in cards.techniques
    ]


def facts_of(match: Match[BoutView]) -> Facts:
    told = match.events(NOVICE)
    plays = [event for event in told if isinstance(event, events.Played)]
    turns = 1 + sum(isinstance(event, events.EndedTurn) for event in told)
    drawn = ([e.card for e in match.events(seat) if isinstance(e, events.Drew) and e.card] for seat in SEATS)
    return Facts(
        lead=NOVICE,
        turns=turns,
        rounds=(turns + 1) // 2,
        vanished=0,
        fielded=tuple(tuple(cards[:HAND_SIZE]) for cards in drawn),
        uses=Counter([(play.card, PLAYED) for play in plays] + [(play.card, HIT) for play in plays if play.through]),
    )
