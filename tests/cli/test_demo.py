import re
import threading
from contextlib import closing
from itertools import pairwise
from unittest.mock import Mock

import pytest
from typer.testing import CliRunner

from tests import repeats
from tests.command_line import run
from tests.english import ENGLISH
from tests.simulated_room.game import NOTHING, sparing
from tests.table import Table, solo
from voice_host.audio.files import read_recording
from voice_host.audio.playlist import Playlist
from voice_host.cli import demo
from voice_host.cli.main import app
from voice_host.errors import HostError
from voice_host.runtime import speech, watchdog
from voice_host.runtime.pipeline import Models
from voice_host.runtime.simulation import DemoPlayers, Simulation
from voice_host.runtime.transports.simulated_room import SimulatedRoom

A_PLAYERS = r"(Foxes|Owls|Fox|Owl|Bear): "


@pytest.fixture
def run_demo(monkeypatch):
    """Most of the host's lines are left unspoken, which saves most of the time."""
    models = demo.chosen_models
    monkeypatch.setattr(demo, "chosen_models", lambda *given: sparing(models(*given), lambda: "win goes to|Victory"))

    def run_demo(*arguments):
        result = CliRunner().invoke(app, ["demo", *map(str, arguments)], catch_exceptions=False)
        count_remarks(result.stdout)
        return result

    return run_demo


def count_remarks(transcript):
    """A remark that follows another with no reply between them is a repeat, unless it is the first right guess."""
    for before, line in pairwise(transcript.splitlines()):
        if re.match(A_PLAYERS, line):
            gives_up = "we got it" in line
            is_repeat = re.match(A_PLAYERS, before) and not gives_up and not re.search("Oh, is it|I know,", line)
            repeats.count(said=1, repeated=int(bool(is_repeat)), given_up=int(gives_up))


@pytest.mark.models
@pytest.mark.timeout(240)
@pytest.mark.repeats(repeated=3, given_up=1)
def test_the_demo_is_won_by_guesses_that_the_ears_heard(run_demo, tmp_path):
    result = run_demo("--save", tmp_path / "demo.wav")
    assert result.exit_code == 0, result.stderr
    assert result.stdout.count("[Chime]") > result.stdout.count("we got it") + 1
    assert "to the finish" in result.stdout
    assert read_recording(tmp_path / "demo.wav").seconds > 30


def test_a_file_that_cannot_be_saved_is_refused_before_the_game(tmp_path):
    result = run("demo", "--save", tmp_path / "missing" / "demo.wav")
    assert (result.returncode, result.stdout) == (2, "")


@pytest.mark.models
@pytest.mark.timeout(240)
@pytest.mark.repeats(repeated=4)
def test_the_abstratus_demo_is_played_to_a_win(run_demo):
    result = run_demo("abstratus")
    assert result.exit_code == 0, result.stderr
    assert "Round 4" in result.stdout
    assert "Victory for" in result.stdout or "the win goes to" in result.stdout


@pytest.mark.timeout(60)
def test_players_with_nothing_to_say_give_up_rather_than_hang():
    """As when "game master, we're done" is misheard, and the host asks whether to stop."""
    table = Table(lineup=solo("Fox", "Owl", "Bear"), game="abstratus").say("game master, stop")
    assert table.phase == "confirm"
    with pytest.raises(HostError, match="another --seed"):
        DemoPlayers(Mock(session=table.session), Mock(), 1, print).play_to_the_end()


@pytest.mark.timeout(60)
@pytest.mark.parametrize("trouble", ["raises", "sticks"])
def test_a_voice_that_fails_cannot_hold_up_a_simulation(monkeypatch, trouble):
    never, room = threading.Event(), SimulatedRoom()
    room.microphone_rate = None
    monkeypatch.setattr(watchdog, "STUCK_AFTER", 0.5)
    monkeypatch.setattr(watchdog, "RETRY_AFTER", 0)
    monkeypatch.setattr(speech, "_LONGEST_CLOSE", 0)
    voice = Mock(**{"render.side_effect": KeyError if trouble == "raises" else lambda *_: never.wait()})
    table = Table()
    with closing(Simulation(table.host, room, Models(ENGLISH, lambda _: voice, Mock()), [table])) as simulation:
        simulation.session.take_line("game master, the rules")
        simulation.wait_for_the_host()
    never.set()
    assert "My voice keeps failing" in table.said


def test_a_host_that_never_finishes_talking_ends_a_simulation(monkeypatch):
    room = SimulatedRoom()
    room.microphone_rate = None
    monkeypatch.setattr(Playlist, "busy", True)
    models = sparing(Models(ENGLISH, Mock(), Mock()), lambda: NOTHING)
    with closing(Simulation(Table().host, room, models, [])) as simulation, pytest.raises(HostError, match="never"):
        simulation.wait_for_the_host()
