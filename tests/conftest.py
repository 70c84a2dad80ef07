import logging
import os
from pathlib import Path

import pytest
from hypothesis import settings

from rigs.live import sound_card
from tests.repeats import pytest_configure, pytest_runtest_call, pytest_terminal_summary  # noqa: F401

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpus():
    return _recordings("VOICE_HOST_CORPUS")


@pytest.fixture(scope="session")
def wide_corpus():
    return _recordings("VOICE_HOST_WIDE_CORPUS")


@pytest.fixture(scope="session")
def real_corpus():
    return _recordings("VOICE_HOST_REAL_CORPUS")


def _recordings(variable):
    folder = os.environ.get(variable)
    if not folder or not (Path(folder) / "manifest.tsv").is_file():
        pytest.skip(f"needs real recordings: set {variable} to a folder with a manifest.tsv")
    return Path(folder)


@pytest.hookimpl(optionalhook=True, wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since the tests that run in real time mostly wait."""
    return (yield) + 1


def pytest_collection_modifyitems(items):
    """Those tests are also the longest. At the front, they wait while the others work, and none is left to the end."""
    items.sort(key=lambda item: not item.get_closest_marker("sound_card"))


def pytest_runtest_setup(item):
    if item.get_closest_marker("sound_card") and not sound_card.is_installed():
        pytest.skip(sound_card.NOT_INSTALLED)


class NoStrayPhase(logging.Handler):
    """In play, a change of phase that its table lacks is only logged."""

    def emit(self, record):
        raise AssertionError(record.getMessage())


logging.getLogger("voice_host.host.dialogue").addHandler(NoStrayPhase(logging.ERROR))
