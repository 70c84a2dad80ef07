from unittest.mock import Mock

import pytest

from tests.command_line import run
from voice_host.audio.files import read_recording
from voice_host.errors import HostError
from voice_host.host.scene import Scene
from voice_host.runtime.simulation import DemoPlayers


@pytest.mark.models
def test_the_demo_is_won_by_guesses_that_the_ears_heard(tmp_path):
    result = run("demo", "--save", tmp_path / "demo.wav")
    assert result.returncode == 0, result.stderr
    assert result.stdout.count("[Chime]") > result.stdout.count("we got it") + 1
    assert "to the finish" in result.stdout
    assert read_recording(tmp_path / "demo.wav").seconds > 30


def test_a_file_that_cannot_be_saved_is_refused_before_the_game(tmp_path):
    result = run("demo", "--save", tmp_path / "missing" / "demo.wav")
    assert (result.returncode, result.stdout) == (2, "")


@pytest.mark.models
def test_the_abstratus_demo_is_played_to_a_win():
    result = run("demo", "abstratus")
    assert result.returncode == 0, result.stderr
    assert "Round 4" in result.stdout
    assert "Victory for" in result.stdout or "the win goes to" in result.stdout


def test_players_with_nothing_to_say_give_up_rather_than_hang():
    scene = Scene("confirm", "Stop the game?")
    host = Mock(is_done=False, scene=scene, **{"dialogue.topic": "abstratus"})
    with pytest.raises(HostError, match="another --seed"):
        DemoPlayers(Mock(**{"session.host": host}), Mock(), 1, print).play_to_the_end()
