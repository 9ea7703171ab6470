import pytest
from hypothesis import settings
from joblib import cpu_count

import fudaba

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english_again():
    yield
    fudaba.set_language("en")


def pytest_xdist_auto_num_workers():
    """One more than the cores, because a browser test spends part of its time waiting."""
    return cpu_count() + 1
