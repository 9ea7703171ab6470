import pytest
from hypothesis import settings

import fudaba

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english_again():
    yield
    fudaba.set_language("en")
