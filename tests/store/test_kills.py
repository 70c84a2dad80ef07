import signal
import subprocess
import sys

import pytest

from rigs.live.host import LiveHost
from tests.command_line import events, run


@pytest.mark.parametrize("game", ["activity --team Foxes --team Owls", "abstratus --players Ann,Ben,Cat"])
def test_a_hundred_kills_lose_nothing_that_was_announced(tmp_path, game):
    command = [sys.executable, "-m", "tests.store.kills", tmp_path, "100", *game.split(), "--seed", "1"]
    different_states, *survived = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert int(different_states) >= 6
    assert survived == ["True"] * 100


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_saves_the_game_and_its_clock(tmp_path, interruption):
    options = ("--text", "--clock", "manual", "--data-dir", tmp_path)
    with LiveHost("play", "--team", "Foxes", "--team", "Owls", *options) as host:
        host.type("three", "one", "ready", "/wait 0.9", "/wait 0.2")
        host.process.send_signal(interruption)
        assert host.process.wait(20) == 0
    assert "59 seconds left." in [event["text"] for event in events(run("play", "--resume", "--json", *options), "say")]
