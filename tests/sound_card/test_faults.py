import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from rigs.live.host import LiveHost
from rigs.live.sound_card import virtual_card
from tests.english import LINES
from tests.simulated_room.game import seconds_of_sound
from tests.sound_card.players import PATIENCE, say_until
from voice_host.ears.recognisers.choose import RECOGNISERS
from voice_host.models.cache import ensure_model
from voice_host.voice.choose import PIPER_MODELS

pytestmark = [pytest.mark.sound_card, pytest.mark.models]


class Game:
    def __init__(self, card, host, folder, capfd):
        self.card, self.host, self.folder, self._capfd = card, host, folder, capfd
        self.home = Path(card.env["ALSA_CONFIG_PATH"]).parent

    @property
    def said(self):
        return [event["text"] for event in self.host.of("say")]

    @property
    def log(self):
        return (self.folder / "host.log").read_text()

    @contextmanager
    def leading_to(self, *keys):
        since = len(self.said)
        yield
        assert self.host.until(lambda: {LINES.line(key) for key in keys} <= set(self.said[since:]), PATIENCE), (
            self.said[since:]
        )

    def unplug(self, name):
        modules = self.card.control("list", "short", "modules").splitlines()
        self.card.control("unload-module", next(row.split()[0] for row in modules if f"_name={name}" in row))

    def sabotage(self, part, how):
        (self.folder / "order").write_text(how)
        (self.folder / "order").rename(self.folder / part)

    def carry_on_by_voice(self):
        assert self.host.until(lambda: self.host.state["phase"] == "paused", PATIENCE)
        self.host.type("game master")  # hushes it
        with self.card.recording() as loudspeaker:
            self.host.type("game master, what's the score")
            assert self.host.until(lambda: seconds_of_sound(loudspeaker.between()) > 0.5, PATIENCE)
        self.say("Game master, carry on.", until=lambda: self.host.state["phase"] != "paused")

    def say(self, text, until):
        self.host.type("game master")  # hushes it
        say_until(self.card, self.host, text, until)

    def play_a_turn_to_its_end_by_keyboard(self):
        """Neither unspoken lines nor ears with nothing to hear may hold it up."""
        self.host.type("carry on", "three", "one", "game master, ready")
        assert self.host.until(lambda: self.host.state["phase"] == "present", PATIENCE), self.host.state
        assert self.host.until(lambda: self.host.state["phase"] != "present", PATIENCE)

    def finish(self):
        self.host.finish()
        assert self.host.process.wait(PATIENCE) == 0
        complaints = self._capfd.readouterr().err
        assert "Traceback" not in complaints
        assert "confidential" not in f"{self.host.events} {complaints} {self.log}"


@pytest.fixture
def play(tmp_path, capfd):
    for model in (RECOGNISERS["whisper"], PIPER_MODELS["piper"]):
        ensure_model(model)

    @contextmanager
    def start(*more):
        options = ("--team", "Foxes", "--team", "Owls", "--data-dir", tmp_path, "--seed", 1, "--profile", "light")
        options += ("--log", tmp_path / "host.log")
        with virtual_card() as card:
            env = {**card.env, "FAULTS": str(tmp_path)}
            with LiveHost("play", "activity", *options, *more, env=env, module="tests.sound_card.faulty_host") as host:
                yield Game(card, host, tmp_path, capfd)

    return start


@pytest.mark.repeats(repeated=2)
def test_muting_is_mentioned_and_unplugged_devices_pause_the_game_until_they_are_back(play):
    with play() as game:
        assert game.host.until(lambda: "the microphone on mic" in game.log, PATIENCE)
        with game.leading_to("notices.muted"):
            game.card.control("set-source-mute", "mic", "1")
            game.host.type("game master")
        assert "paused" not in [state["phase"] for state in game.host.of("state")]
        with game.leading_to("faults.microphone", "faults.loudspeaker"):
            game.unplug("mic")
            game.unplug("speaker")
        with game.leading_to("mended.microphone", "mended.loudspeaker"):
            game.card.control("load-module", "module-remap-source", "source_name=mic", "master=room.monitor")
            game.card.control("load-module", "module-null-sink", "sink_name=speaker", "rate=44100", "norewinds=1")
        game.carry_on_by_voice()
        game.finish()


@pytest.mark.repeats(repeated=2)
def test_a_dead_sound_server_is_survived_and_a_frozen_one_does_not_hold_up_the_exit(play):
    with play("--seconds", 2) as game:
        with game.leading_to("faults.microphone", "faults.loudspeaker"):
            game.card.server.kill()
        game.play_a_turn_to_its_end_by_keyboard()
        env = {"PATH": game.card.env["PATH"], "HOME": str(game.home), "XDG_RUNTIME_DIR": str(game.home)}
        command = [*game.card.server.args, "--use-pid-file=no"]
        with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                with game.leading_to("mended.microphone", "mended.loudspeaker"):
                    pass
                game.host.type("game master, pause")
                game.carry_on_by_voice()
                with game.leading_to("faults.microphone", "faults.loudspeaker"):
                    server.send_signal(signal.SIGSTOP)
                game.finish()
            finally:
                server.kill()


def test_a_running_stream_survives_a_rescan():
    program = """
import threading
from voice_host.audio.devices.portaudio import Stream, find_device, rescan
called = threading.Event()
stream = Stream.recording(find_device("input"), lambda _: called.set())
rescan()
called.clear()
assert called.wait(20) and stream.active
stream.close()
"""
    with virtual_card() as card:
        subprocess.run([sys.executable, "-c", program], env=card.env, check=True, timeout=60)


@pytest.mark.repeats(repeated=2)
def test_ears_and_a_voice_that_crash_or_stick_are_replaced(play):
    with play() as game:
        for part in ("recogniser", "voice"):
            for how, request in (("crash", "what's the score"), ("stick", "the rules")):
                with game.leading_to(f"faults.{part}", f"mended.{part}"):
                    game.sabotage(part, how)
                    game.host.type(f"game master, {request}")
        assert "The ears failed\n    RuntimeError" in game.log
        assert "'rendering' failed\n    RuntimeError" in game.log
        assert game.log.count(" stuck") == 2
        game.carry_on_by_voice()
        game.finish()


@pytest.mark.repeats(repeated=4)
def test_a_turn_is_played_by_voice_with_no_connection_opened_and_no_name_looked_up(play, tmp_path):
    (tmp_path / "deck.csv").write_text("term,open\nelephant,no\n")
    with play("--phones", "--screen", "--seconds", 0, "--deck", tmp_path / "deck.csv") as game:
        host, process = game.host, psutil.Process(game.host.process.pid)
        port = urlsplit(host.of("page")[0]["url"]).port
        assert build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/", timeout=PATIENCE).status == 200
        sockets = process.net_connections("inet")
        host.type("game master, put the Foxes on one", "game master, put the Owls on nine")
        game.say("We'll take a five.", until=lambda: host.of("secret"))
        game.say("I'm ready.", until=lambda: host.state["phase"] == "present")
        with game.card.recording() as loudspeaker:
            say_until(game.card, host, "Is it an elephant?", lambda: host.state["turn"] == "Owls")
            assert host.until(lambda: seconds_of_sound(loudspeaker.between()) > 1.5, PATIENCE)
        sockets += [found for each in (process, *process.children()) for found in each.net_connections("inet")]
        game.finish()
    assert (host.of("guess")[-1]["verdict"], host.state["positions"]["Foxes"]) == ("hit", 6)
    assert "Tone: hit" in game.log
    assert "elephant" not in game.log
    listening = {found.laddr.port for found in sockets if found.status == psutil.CONN_LISTEN}
    assert port in listening and len(listening) == 2  # the pages, and the same over HTTPS
    assert {found.laddr.port for found in sockets} == listening
    assert not (tmp_path / "network").exists(), (tmp_path / "network").read_text()


def test_that_check_would_notice_a_connection(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        program = (
            "import socket, sys; from tests.sound_card.faulty_host import note; sys.addaudithook(note); "
            f"socket.create_connection({server.getsockname()})"
        )
        subprocess.run([sys.executable, "-c", program], env={"FAULTS": str(tmp_path)}, check=True)
    assert all(event in (tmp_path / "network").read_text() for event in ("getaddrinfo", "connect"))
