"""Runs, kept as the page keeps them."""

from fudaba import opponent
from fudaba.journey.run import Run
from page.journey.keeping import KeptRun, RunSlot
from page.play.saving import resume
from page.play.session import OtherSide


def set_out(store, game="zenshinken", seed=1, rank=1):
    return KeptRun.begin(store, Run.begin(game, seed, rank))


def at_table(kept):
    """The run's match. The test makes both sides' moves."""
    slot = RunSlot(kept)
    return resume(slot.save, OtherSide(), slot.update)


def make_moves(session, count):
    greedy = opponent("greedy", 1)
    for _move in range(count):
        if session.match.result is None:
            session.play(greedy.choose(session.match.view(session.match.to_move)))


def settle(kept, *, won):
    """One side resigns the match under way. The run stays at its result."""
    session = at_table(kept)
    session.match.resign(1 - session.seat if won else session.seat)
    session.moved_on()


def fight(kept, *, won):
    """Meet the first rival on offer, and go on from the result."""
    kept.fight(kept.run.ways[0])
    settle(kept, won=won)
    kept.step_to(kept.run)


def take_first(kept):
    offer = kept.run.offers[0]
    kept.step_to(kept.run.take(offer, *offer.drops[:1]))


def advance(kept, wins):
    for _win in range(wins):
        fight(kept, won=True)
        if kept.run.offers:
            take_first(kept)
    return kept
