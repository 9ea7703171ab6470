"""Runs whose results are made up, so that a test need not play the matches."""

from itertools import count
from random import Random

from fudaba.games import GAMES, game_named
from fudaba.journey.run import Run
from fudaba.zenshinken.journey.mastery import masteries_of

JOURNEYS = [game for game in GAMES if game_named(game).journey()]


def walk(game, seed, rank=1, edition=None):
    """Every point of a run of random steps, with wins often enough to get far."""
    rng, run = Random(seed), Run.begin(game, seed, rank, edition)
    yield run
    while not run.over:
        steps = [step for step in run.legal_steps() if step != "give up"]
        run = run.then(rng.choices(steps, [4 if step.startswith("won") else 1 for step in steps])[0])
        yield run


def fought(run, *results):
    """Meets the first rival in reach for each result, leaving any offer on the way."""
    for result in results:
        run = run.leave() if run.offers else run
        run = run.meet(run.ways[0]).then(result)
    return run


def cleared(game, seed=1, rank=1):
    run = Run.begin(game, seed, rank)
    return fought(run, *["won"] * len(run.route))


def at_wayside(wayside, losses=0, seeds=None):
    """The first of Zenshinken's runs that comes to this wayside by always taking the first way."""
    for seed in seeds or count():
        run = Run.begin("zenshinken", seed)
        if any(stage[0].wayside and stage[0].wayside.id == wayside for stage in run.route):
            run = fought(run, *["lost"] * losses)
            while not run.over:
                run = fought(run, "won")
                if run.offers and (arrived := run.leave()).wayside and arrived.wayside.id == wayside:
                    return arrived
    raise AssertionError(wayside)


def before_a_mastery(seeds):
    """A run of Zenshinken, and the offer to take and the card to drop that earn it a mastery."""
    for seed in seeds:
        for run in walk("zenshinken", seed):
            for offer in run.offers:
                for drop in offer.drops:
                    if masteries_of(run.take(offer, drop).deck) != masteries_of(run.deck):
                        return run, offer, drop
    raise AssertionError(seeds)
