import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpus():
    folder = os.environ.get("VOICE_HOST_CORPUS")
    if not folder or not (Path(folder) / "manifest.tsv").is_file():
        pytest.skip("needs real recordings: set VOICE_HOST_CORPUS to a folder with a manifest.tsv")
    return Path(folder)
