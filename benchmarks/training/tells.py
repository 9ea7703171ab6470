"""Learns what a Zenshinken player's stance says about their hand, by telling real hands from random ones."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from benchmarks.training.learner import Learner
from fudaba.opponents.network import Part, Weights
from fudaba.opponents.tactics import Tactics
from fudaba.opponents.zenshinken.features import guessed_hand
from fudaba.opponents.zenshinken.yardsticks import greedy
from fudaba.zenshinken.rules import Bout

_UNITS = 8


def learn(tactics: Tactics[Any, Bout], starts: Iterable[Any], rng: Random) -> Weights:
    learner = Learner(_UNITS, seed=0, decay=0.02)
    lessons = learner.lessons([each for bout in starts for each in _examples(tactics, bout, rng)])
    for rate in (1e-2, 1e-2, 3e-3, 1e-3):
        learner.study([lessons], rate)
    return learner.weights()


def _examples(tactics: Tactics[Any, Bout], bout: Bout, rng: Random) -> Iterator[tuple[Iterable[Part], float]]:
    plain = rng.random() < 0.5
    while bout.result is None:
        if bout.drawing:
            bout.apply(rng.choice(bout.legal_moves()))
            continue
        view, other = bout.view(bout.to_move), 1 - bout.to_move
        if bout.phase == "open" and bout.decks[other]:
            for real, state in enumerate((view.deal(rng), bout)):
                yield guessed_hand(bout.cards, state.hands[other], bout.stances[other], bout.passes > 0), real
        if plain:
            bout.apply(greedy(view, rng))
        else:
            _odds, bout = tactics.reply(bout)
