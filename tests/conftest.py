import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def data_dir():
    """The folder of reference data, which is not part of the repository."""
    folder = os.environ.get("LITTLE_FORTY_TEST_DATA")
    if not folder:
        pytest.skip("LITTLE_FORTY_TEST_DATA is not set")
    return Path(folder)
