"""One random match with random options, checked against what must always hold."""

from random import Random
from typing import Any

from fudaba import Match, load_match, new_match
from fudaba.core.game import SEATS, Setup
from fudaba.twinkle.cards import MOST_STARS
from fudaba.twinkle.decks import DECK_SIZE, random_deck
from fudaba.twinkle.options import CHOICES
from fudaba.twinkle.view import BattleView
from fudaba.twinkle.vocabulary import BUILT_IN, CARD_FORMAT
from fudaba.zenshinken.rules import HAND_SIZE
from fudaba.zenshinken.view import BoutView

MOST_STEPS = 5000
VIEWS_CHECKED = 0.01
"""The share of decisions at which a view is built and checked; it always is at the end."""


class Broken(Exception):
    pass


def require(holds: object, invariant: str) -> None:
    if not holds:
        raise Broken(invariant)


def _setup(game: str, rng: Random) -> Setup:
    if game != BattleView.game:
        return {}
    decks = [random_deck(CARD_FORMAT.load(BUILT_IN), rng) for _seat in SEATS]
    return {"decks": decks, **{name: rng.choice(choices) for name, choices in CHOICES.items()}}


def _check_view(match: Match[Any], rng: Random) -> None:
    seat = rng.choice(SEATS)
    view = match.view(seat)
    require(view.deal(rng).view(seat) == view, "a dealt state fits its view")
    if isinstance(view, BoutView):
        held = [*view.hand, *view.deck, *view.discards[seat], *filter(None, [view.table[seat]])]
        require(len(held) == len(set(held)) == len(view.cards.techniques), "each card is in one place")
        require(len(view.hand) <= HAND_SIZE, "a hand is at most four")
    else:
        held = [*view.deck, *view.revealed(seat)]
        require(len(held) == len(set(held)) == DECK_SIZE, "each card is in one place")
        pieces = filter(None, view.fields[seat])
        require(all(0 < piece.hp <= view.cards[piece.card].hp for piece in pieces), "HP is in range")
        require(
            all(0 <= piece.stars <= MOST_STARS + bool(view.pending.actor) for piece in view.fields[seat] if piece),
            "stars are in range",
        )


def soak(game: str, seed: int) -> object:
    """Plays one match, and gives its result."""
    rng = Random(seed)
    match = new_match(game, chance=lambda draw: rng.choice(draw.outcomes), **_setup(game, rng))
    while match.result is None:
        moves = match.legal_moves()
        require(moves and len(match.steps) < MOST_STEPS, "there is a move, and the match ends")
        # The last move is mostly a pass, and bouts full of those end early.
        match.play(rng.choice(moves if rng.random() < 0.3 else moves[:-1] or moves))
        if rng.random() < VIEWS_CHECKED:
            _check_view(match, rng)
    _check_view(match, rng)
    if seed % 10 == 0:
        require(load_match(match.record()).view(0) == match.view(0), "the record replays")
    return match.result
