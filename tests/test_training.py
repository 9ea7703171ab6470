from contextlib import nullcontext

import pytest

from fudaba.games import GAMES, game_named
from tools.training.__main__ import train


@pytest.fixture(params=GAMES)
def game(request, monkeypatch):
    plan = type(game_named(request.param).training_plan())
    monkeypatch.setattr(plan, "sets", 3)
    monkeypatch.setattr(plan, "matches", 1)
    return request.param


def test_training_depends_on_its_seed_and_not_on_how_the_work_is_shared(game, monkeypatch):
    def in_this_process(jobs):
        return nullcontext(lambda calls: [function(*arguments) for function, arguments, _keywords in calls])

    monkeypatch.setattr("tools.training.__main__.Parallel", in_this_process)
    alone = train(game, generations=2, seed=0, jobs=1)
    assert train(game, generations=2, seed=0, jobs=2) == alone != train(game, generations=1, seed=1, jobs=1)
