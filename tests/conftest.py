import logging
import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpus():
    return _recordings("VOICE_HOST_CORPUS")


@pytest.fixture(scope="session")
def wide_corpus():
    return _recordings("VOICE_HOST_WIDE_CORPUS")


def _recordings(variable):
    folder = os.environ.get(variable)
    if not folder or not (Path(folder) / "manifest.tsv").is_file():
        pytest.skip(f"needs real recordings: set {variable} to a folder with a manifest.tsv")
    return Path(folder)


@pytest.fixture(scope="session")
def virtual_audio():
    tool = os.environ.get("VOICE_HOST_VIRTUAL_AUDIO")
    if not tool or not Path(tool).is_file():
        pytest.skip("needs a virtual sound card: set VOICE_HOST_VIRTUAL_AUDIO to a wrapper that provides one")
    return Path(tool)


class NoStrayPhase(logging.Handler):
    """In play, a change of phase that its table lacks is only logged."""

    def emit(self, record):
        raise AssertionError(record.getMessage())


logging.getLogger("voice_host.host.dialogue").addHandler(NoStrayPhase(logging.ERROR))
