"""Guessing the opposing hand. Players suit their stance to their hand, and keep what they cannot play."""

from collections.abc import Iterator
from math import exp
from random import Random

from fudaba.opponents.network import Network, Part
from fudaba.zenshinken.cards import CardSet, indices
from fudaba.zenshinken.opponent.chains import ALL_LANES, FLIPS, longest, open_lanes
from fudaba.zenshinken.rules import NONE, Bout
from fudaba.zenshinken.view import BoutView

GUESSING_FILE = "guessing.bin"
_GUESSES = 5


def likely_deals(view: BoutView, network: Network, rng: Random) -> Iterator[Bout]:
    """`network` says how much likelier a hand is than chance would have it, as a logarithm."""
    bout, other = Bout.dealt(view, rng), 1 - view.seat
    unseen, size, seen = bout.hands[other] | bout.decks[other], view.hand_sizes[other], clues(bout)
    singles = [1 << index for index in indices(unseen)]
    while True:
        if bout.stances[other] == NONE or not bout.decks[other]:
            hand = _any_hand(singles, size, rng)
        else:
            hands = [_any_hand(singles, size, rng) for _guess in range(_GUESSES)]
            (hand,) = rng.choices(hands, [exp(network.log_odds([(*seen, hand)])) for hand in hands])
        guess = bout.copy()
        guess.hands[other], guess.decks[other] = hand, unseen ^ hand
        yield guess


def _any_hand(singles: list[int], size: int, rng: Random) -> int:
    """A random hand, picked several times as quickly as by `rng.sample`."""
    hand = 0
    while hand.bit_count() < size:
        hand |= singles[int(rng.random() * len(singles))]
    return hand


def _has_passed(bout: Bout) -> bool:
    """Whether the seat that is not to move passed its last turn."""
    own_passes = 1 if bout.phase == "flip" else 0
    return bout.passes > own_passes


def clues(bout: Bout) -> Part:
    """What the seat to move has seen the other do. With a hand added at the end, it is a part for the network."""
    other = 1 - bout.to_move
    card = None if bout.table[other] == NONE or _has_passed(bout) else bout.cards.techniques[bout.table[other]]
    # Once this seat has played, the card that theirs was played against is no longer on the table.
    against_this = bout.phase == "open" or bout.passes > 0
    hit = bool(card.marks & open_lanes(bout, bout.to_move)) if card and against_this else None
    return _guess, bout.cards, bout.stances[other], _has_passed(bout), card and card.link, hit


def _guess(
    cards: CardSet, stance: int, passed: bool, link: int | None, hit: bool | None, hand: int
) -> Iterator[str | Part]:
    for other, pile in enumerate(cards.of_stance):
        yield _pile, cards, hand & pile, FLIPS[other ^ stance], longest(cards, hand, other, ALL_LANES), passed
    if link is not None:
        yield f"could follow with {(hand & cards.of_stance[link]).bit_count()} hit {hit}"


def _pile(cards: CardSet, pile: int, flips: int, chain: int, passed: bool) -> Iterator[str]:
    yield f"at {flips} chain {chain}"
    yield f"at {flips} holds {pile.bit_count()} passed {passed}"
    for index in indices(pile):
        card = cards.techniques[index]
        yield f"at {flips} wide {card.marks.bit_count() > 1} links {card.link is not None}"
