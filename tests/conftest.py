import gc

import pytest
from hypothesis import HealthCheck, settings

from tests.engine.lounge import Lounge

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # Or every full collection walks all that was imported.


@pytest.fixture
def lounge():
    return Lounge()
