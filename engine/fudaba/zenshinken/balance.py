"""Zenshinken in a balance report."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from fudaba.arena.facts import HIT, PLAYED, Arrangement, BalanceFacts, Captions, Entry, Exchange, Facts, Toss
from fudaba.core.game import SEATS, Setup
from fudaba.core.match import Match
from fudaba.formats.cardfile import Cells
from fudaba.zenshinken import events
from fudaba.zenshinken.card_format import CARD_FORMAT
from fudaba.zenshinken.cards import holder_note
from fudaba.zenshinken.locales import _
from fudaba.zenshinken.rules import HAND_SIZE, NOVICE
from fudaba.zenshinken.view import BoutView


class BoutFacts(BalanceFacts[BoutView]):
    sizes = (2400, 5000, 15_000)
    fair = 0.05
    """Even in Dojo, the best of the cards that link are worth about this much."""
    ordinary_share = 0.125
    check_share = 0.82
    """Every card is on test in every deal, so a short survey finds the suspects."""

    def facts_of(self, match: Match[BoutView]) -> Facts:
        told = match.events(NOVICE)
        plays = [event for event in told if isinstance(event, events.Played)]
        turns = 1 + sum(isinstance(event, events.EndedTurn) for event in told)
        drawn = ([e.card for e in match.events(seat) if isinstance(e, events.Drew) and e.card] for seat in SEATS)
        uses = Counter((play.card, PLAYED) for play in plays)
        uses.update((play.card, HIT) for play in plays if play.through)
        fielded = tuple(tuple(cards[:HAND_SIZE]) for cards in drawn)
        end = match.view(NOVICE)
        novice_left, master_left = (end.hand_sizes[seat] + end.deck_sizes[seat] for seat in SEATS)
        margin = master_left - novice_left
        return Facts(lead=NOVICE, turns=turns, rounds=(turns + 1) // 2, fielded=fielded, uses=uses, margin=margin)

    def entries(self, setup: Setup) -> list[Entry]:
        parts = {PLAYED: _("Played"), HIT: _("Clean hits")}
        cards = CARD_FORMAT.load(setup["cards"]).techniques
        return [Entry(card.id, card.name + holder_note(card), parts, len(card.seats)) for card in cards]

    def captions(self) -> Captions:
        return Captions(
            ordinary_card=_("An ordinary card is a copy of another card of that deck, picked at random."),
            use=_("Use: the share of bouts in which its holder played it."),
            table_key=_("Times played (p), and clean hits (h)"),
        )

    def can_exchange(self, setup: Setup) -> bool:
        return True

    def exchange(self, setup: Setup, cards: Sequence[str], rng: Random) -> Exchange:
        """A seat goes without a card in one bout of the two. If both seats hold the card, they take turns."""
        card_set = CARD_FORMAT.load(setup["cards"])
        decks = [card_set.ids(deck) for deck in card_set.decks]
        orders = [rng.sample(deck, len(deck)) for deck in decks]
        bouts = [[order.copy() for order in orders] for _bout in range(2)]
        tosses: list[Toss] = []
        for card in cards:
            toss, holders = rng.randrange(2), card_set[card].seats
            tosses.append({card: len(holders) if toss else -len(holders)})
            for seat in holders:
                stand_in = rng.choice([other for other in decks[seat] if other != card])
                bouts[toss ^ seat][seat][orders[seat].index(card)] = stand_in
        rows = {row["id"]: row for row in CARD_FORMAT.rows(card_set)}
        return Exchange([_arranged(setup, rows, bout) for bout in bouts], tosses)


def _arranged(setup: Setup, rows: dict[str, Cells], orders: list[list[str]]) -> Arrangement:
    """A set of its own for one bout, in which each copy of a card has an id. The rows keep the set's order."""
    numbers = {card: number for number, card in enumerate(rows)}
    dealt: dict[tuple[int, int, int], Cells] = {}
    draws: list[list[str]] = [[], []]
    for seat, holder in enumerate(("novice", "master")):
        copies: Counter[str] = Counter()
        for card in orders[seat]:
            copies[card] += 1
            new_id = f"{holder}-{numbers[card]}-{copies[card]}"
            dealt[seat, numbers[card], copies[card]] = rows[card] | {"id": new_id, "seat": holder}
            draws[seat].append(f"draw {new_id}")
    cards = [dealt[place] for place in sorted(dealt)]
    return Arrangement(setup | {"cards": cards}, draws)
