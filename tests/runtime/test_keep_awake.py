"""wakepy's own switches stand in for the desktop."""

import logging
import threading
from contextlib import closing
from logging.handlers import QueueHandler
from queue import SimpleQueue

import pytest
import wakepy

from voice_host.host.scene import Scene
from voice_host.runtime import keep_awake
from voice_host.runtime.keep_awake import KeepAwake


def staying_awake():
    screen = KeepAwake()
    screen.show(Scene("setup", ""), after_line=False)
    return closing(screen)


@pytest.fixture
def next_record(monkeypatch, caplog):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    caplog.set_level(logging.INFO, keep_awake.__name__)
    monkeypatch.setattr(keep_awake._log, "handlers", [QueueHandler(records := SimpleQueue())])
    return lambda: records.get(timeout=10).getMessage()


def test_the_display_is_kept_on_for_each_game_and_no_longer(next_record):
    for _ in range(3):
        with staying_awake():
            assert "is kept awake" in next_record()
            assert [mode.name for mode in wakepy.global_modes()] == ["keep.presenting"]
        assert "may sleep again" in next_record()
        assert not wakepy.global_modes()


def test_a_system_that_refuses_is_only_logged(next_record, monkeypatch, capfd, recwarn):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    with staying_awake():
        assert "cannot be kept awake" in next_record()
    assert capfd.readouterr() == ("", "") and not recwarn


def test_a_desktop_that_hangs_and_then_fails_holds_nothing_up(next_record, monkeypatch):
    left = threading.Event()

    def hang(**_):
        raise OSError("after the game" if left.wait(10) else "the game had to wait")

    monkeypatch.setattr(wakepy.keep, "presenting", hang)
    with staying_awake():
        pass
    left.set()
    assert "OSError: after the game" in next_record()


def test_a_host_that_waits_to_be_called_lets_the_computer_sleep(next_record):
    screen = KeepAwake()
    for phases, news in [(("waiting", "setup", "present"), "is kept awake"), (("waiting",) * 2, "may sleep again")] * 2:
        for phase in phases:
            screen.show(Scene(phase, ""), after_line=False)
        assert news in next_record()
