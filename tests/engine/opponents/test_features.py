"""A feature with no weight counts for nothing, so a reworded one would weaken the opponent without any error."""

import pkgutil
import re
from itertools import islice
from random import Random

import pytest

from fudaba.games import GAMES, game_named
from fudaba.opponents.network import BIAS, from_bytes
from fudaba.opponents.tactics import VALUE_FILE
from tools.setups import random_setup

MATCHES = 90


def names_in(parts, seen):
    for part in parts:
        if isinstance(part, str):
            yield part
        elif isinstance(part, tuple) and part not in seen:
            seen.add(part)
            yield from names_in(part[0](*part[1:]), seen)


def starts(game):
    for seed in range(MATCHES):
        rng = Random(seed)
        setup = random_setup(game.name, ("any-decks", "made-up", "wild")[seed % 3], rng)
        yield game.start(game.settle({**game.defaults, **setup})), rng


def parts_of_a_random_match(tactics, state, rng):
    hasty = rng.random() < 0.5
    while state.result is None:
        seat, drawing, moves = state.to_move, state.drawing, state.legal_moves()
        # The last move is mostly a pass, and matches full of those end early.
        move = rng.choice(moves if drawing or rng.random() < 0.3 else moves[:-1] or moves)
        state.apply(move)
        if not drawing and state.result is None and not tactics.line_goes_on(state, seat, move):
            yield from tactics.parts(state, seat, hasty)


def wordings(names):
    """Some numbers are too rare to meet in a test, so a weight needs only a feature that is worded as it is."""
    return {re.sub(r"-?\d+|True|False|None", "#", name) for name in names}


def check(game, file, parts):
    weighted = set(from_bytes(pkgutil.get_data(game.tactics().package, file))) - {BIAS}
    met = set(names_in(parts, set()))
    assert met - weighted == set(), "these features have no weights"
    assert wordings(weighted) - wordings(met) == set(), "no feature uses these weights"


@pytest.fixture(params=[name for name in GAMES if game_named(name).training_plan()])
def trained(request):
    return game_named(request.param)


def test_features_and_weights_match(trained):
    tactics = trained.tactics()
    check(trained, VALUE_FILE, (part for start in starts(trained) for part in parts_of_a_random_match(tactics, *start)))
    for file, examples_of in trained.training_plan().small_networks.items():
        examples = (example for start in islice(starts(trained), 30) for example in examples_of(*start))
        check(trained, file, (part for parts, _target in examples for part in parts))
