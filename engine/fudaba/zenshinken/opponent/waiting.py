"""What the rules themselves show about holding a card back, whatever the evaluation thinks of it."""

from random import Random

from fudaba.core.events import points
from fudaba.opponents.tactics import Line, after
from fudaba.zenshinken.cards import indices
from fudaba.zenshinken.opponent.chains import open_lanes
from fudaba.zenshinken.opponent.remaining import remaining
from fudaba.zenshinken.opponent.yardsticks import greedy_move
from fudaba.zenshinken.rules import FLIP_MOVES, PASSES_TO_DRAW, Bout
from fudaba.zenshinken.view import BoutView

_TURNS = 12
_WORTH_OF_A_WIN = 2
_MOST_LOST = 0.6
"""Both are in cards. A wasted turn loses at least one, so what loses less than this has been partly repaid."""


def passing_is_pointless(bout: Bout) -> bool:
    """To pass with a card to play can only serve a chain or a draw. Here there is no prospect of either."""
    if bout.phase != "open" or bout.passes == PASSES_TO_DRAW - 1 or len(bout.legal_moves()) == 1:
        return False
    return not (_may_yet_chain(bout, 0) or _may_yet_chain(bout, 1))


def is_repaid(view: BoutView, line: Line, rather_than: Line, rng: Random, trials: int) -> bool:
    """Greedy plays on from each line for some turns, with the same hands and draws."""
    if view.passes >= PASSES_TO_DRAW - 2:  # The point is then the draw, which Greedy knows nothing of.
        return True
    lost = 0.0
    for _trial in range(trials):
        dealt = Bout.dealt(view, rng)
        orders = [rng.sample(indices(deck), deck.bit_count()) for deck in dealt.decks]
        plain, own = (_lead_later(dealt, each, orders, rng) for each in (rather_than, line))
        lost += plain - own
    return lost < _MOST_LOST * trials


def _may_yet_chain(bout: Bout, seat: int) -> bool:
    """Whether the seat has a live link that would get past the opposing table card, or any card to come."""
    own, other = (remaining(bout.cards, bout.hands[each] | bout.decks[each]) for each in (seat, 1 - seat))
    return bool(own.striking & (other.unguarded | open_lanes(bout, 1 - seat)))


def _lead_later(start: Bout, line: Line, orders: list[list[int]], rng: Random) -> float:
    seat, bout, draws = start.to_move, after(start, line), [iter(order) for order in orders]
    turns = int(line[-1] in FLIP_MOVES)  # Every line is judged after the same number of whole turns.
    while bout.result is None and turns < _TURNS:
        turns += bout.phase == "flip" and not bout.drawing
        bout.apply(bout.cards.draws[next(draws[bout.to_move])] if bout.drawing else greedy_move(bout, rng))
    own, theirs = ((bout.hands[each] | bout.decks[each]).bit_count() for each in (seat, 1 - seat))
    return theirs - own + (0 if bout.result is None else _WORTH_OF_A_WIN * (2 * points(bout.result, seat) - 1))
