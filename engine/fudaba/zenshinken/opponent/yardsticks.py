"""The two players that the rules of the default cards were tested with: Greedy and Rollout-N."""

from functools import lru_cache
from random import Random

from fudaba.core.events import Result, points
from fudaba.zenshinken.cards import CardSet, indices
from fudaba.zenshinken.opponent.chains import ALL_LANES, chain, longest, open_lanes
from fudaba.zenshinken.rules import FLIP_MOVES, NONE, Bout
from fudaba.zenshinken.view import BoutView


def greedy(view: BoutView, rng: Random) -> str:
    """Plays its longest chain, and stands where its hand would chain longest if everything hit."""
    return greedy_move(Bout.dealt(view, rng), rng)


def rollout(view: BoutView, rng: Random, playouts: int = 400) -> str:
    """Tries each move on the same random deals, finishes with Greedy on both sides, and takes the best average."""
    if len(view.moves) == 1:
        return view.moves[0]
    scores = dict.fromkeys(view.moves, 0.0)
    for _deal in range(playouts // len(scores)):
        dealt = Bout.dealt(view, rng)
        orders = [rng.sample(list(indices(deck)), deck.bit_count()) for deck in dealt.decks]
        for move in scores:
            bout = dealt.copy()
            bout.apply(move)
            scores[move] += points(_finish(bout, [order[:] for order in orders], rng), view.seat)
    return max(scores, key=lambda move: (scores[move], rng.random()))


def _finish(bout: Bout, orders: list[list[int]], rng: Random) -> Result:
    draws = bout.cards.draws
    while bout.result is None:
        bout.apply(draws[orders[bout.to_move].pop()] if bout.drawing else greedy_move(bout, rng))
    return bout.result


def greedy_move(bout: Bout, rng: Random) -> str:
    seat, cards = bout.to_move, bout.cards
    if bout.phase in ("stance", "flip"):
        moves = _best_stances(cards, bout.hands[seat], bout.stances[seat])
    else:
        moves = _best_plays(cards, bout.hands[seat], bout.wanted(), open_lanes(bout, 1 - seat))
    return moves[int(rng.random() * len(moves))]


@lru_cache(maxsize=1 << 14)
def _best_stances(cards: CardSet, hand: int, stance: int) -> list[str]:
    reached = cards.stance_moves if stance == NONE else {move: stance ^ digit for move, digit in FLIP_MOVES.items()}
    return _all_best({move: longest(cards, hand, to, ALL_LANES) for move, to in reached.items()})


@lru_cache(maxsize=1 << 16)
def _best_plays(cards: CardSet, hand: int, wanted: int, lanes: int) -> list[str]:
    playable = indices(hand & cards.of_stance[wanted])
    return _all_best({"end": 0} | {cards.plays[card]: chain(cards, hand, card, lanes) for card in playable})


def _all_best(lengths: dict[str, int]) -> list[str]:
    most = max(lengths.values())
    return [move for move, length in lengths.items() if length == most]
