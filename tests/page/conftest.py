from unittest.mock import patch

import pytest

from tests.page.relays import World


@pytest.fixture
def world(request):
    """Simulated relays and time. The test's name is the seed of everything, the players' secrets included."""
    world = World(request.node.name)
    with patch("os.urandom", world.rng.randbytes):
        yield world
