import pytest

from tests.engine.contenders import CONTENDERS


@pytest.fixture(params=CONTENDERS, ids=lambda contender: contender.game, scope="module")
def game(request):
    return request.param
