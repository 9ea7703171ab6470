import pytest

from fudaba.games import GAMES
from tests.engine.soak import soak


@pytest.mark.parametrize("game", GAMES)
def test_random_matches_with_random_options_keep_the_invariants(game):
    assert {soak(game, seed) for seed in range(200)} >= {0, 1}
