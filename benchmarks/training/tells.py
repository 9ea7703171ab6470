"""Learns what a Zenshinken player gives away about their hand, by telling real hands from random ones."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from benchmarks.training.learner import Learner
from fudaba.opponents.network import Part, Weights
from fudaba.opponents.tactics import Tactics
from fudaba.zenshinken.cards import indices
from fudaba.zenshinken.opponent.tells import clues
from fudaba.zenshinken.rules import NONE, Bout

_UNITS = 8


def learn(tactics: Tactics[Any, Bout], starts: Iterable[Any], rng: Random) -> Weights:
    learner = Learner(_UNITS, seed=0, decay=0.02)
    lessons = learner.lessons([each for bout in starts for each in _examples(tactics, bout, rng)])
    for rate in (1e-2, 1e-2, 3e-3, 1e-3):
        learner.study([lessons], rate, 1)
    return learner.weights()


def _examples(tactics: Tactics[Any, Bout], bout: Bout, rng: Random) -> Iterator[tuple[Iterable[Part], float]]:
    hasty = rng.random() < 0.5
    while bout.result is None:
        if bout.drawing:
            bout.apply(rng.choice(bout.legal_moves()))
            continue
        other = 1 - bout.to_move
        if bout.stances[other] != NONE and bout.decks[other]:
            hand, unseen = bout.hands[other], indices(bout.hands[other] | bout.decks[other])
            yield [(*clues(bout), sum(1 << index for index in rng.sample(unseen, hand.bit_count())))], 0
            yield [(*clues(bout), hand)], 1
        bout = (rng.choice(tactics.hasty_options(bout)) if hasty else tactics.reply(bout))[-1]
