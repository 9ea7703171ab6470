"""Zenshinken in a balance report."""

from collections import Counter

from fudaba.arena.facts import HIT, PLAYED, BalanceFacts, Captions, Entry, Facts
from fudaba.core.game import SEATS, Setup
from fudaba.core.match import Match
from fudaba.zenshinken import events
from fudaba.zenshinken.card_format import CARD_FORMAT
from fudaba.zenshinken.cards import holder_note
from fudaba.zenshinken.locales import _
from fudaba.zenshinken.rules import HAND_SIZE, NOVICE
from fudaba.zenshinken.view import BoutView


class BoutFacts(BalanceFacts[BoutView]):
    def facts_of(self, match: Match[BoutView]) -> Facts:
        told = match.events(NOVICE)
        plays = [event for event in told if isinstance(event, events.Played)]
        turns = 1 + sum(isinstance(event, events.EndedTurn) for event in told)
        drawn = ([e.card for e in match.events(seat) if isinstance(e, events.Drew) and e.card] for seat in SEATS)
        uses = Counter((play.card, PLAYED) for play in plays)
        uses.update((play.card, HIT) for play in plays if play.through)
        # A deck is nearly always played out, so only the opening hand tells the two sides apart.
        fielded = tuple(tuple(cards[:HAND_SIZE]) for cards in drawn)
        return Facts(lead=NOVICE, turns=turns, rounds=(turns + 1) // 2, fielded=fielded, uses=uses)

    def entries(self, setup: Setup) -> list[Entry]:
        parts = {PLAYED: _("Played"), HIT: _("Clean hits")}
        cards = CARD_FORMAT.load(setup["cards"]).techniques
        return [Entry(card.id, card.name + holder_note(card), parts, len(card.seats)) for card in cards]

    def captions(self) -> Captions:
        return Captions(
            score=_("Score: how well a side did when only it began with the card in hand."),
            use=_("Use: the share of bouts in which its holder played it."),
            table_title=_("The side that began with a card in hand, when the other did not"),
            table_key=_("Times played (p), and clean hits (h)"),
        )
