import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import numpy as np
import psutil
import pytest

from benchmarks.rig import LiveHost, virtual_card
from tests.sound_card.players import Players
from voice_host.audio.samples import EAR_RATE
from voice_host.ears.recognisers.choose import RECOGNISERS
from voice_host.language.lines import line
from voice_host.models.cache import ensure_model
from voice_host.voice.choose import PIPER_MODELS

pytestmark = [pytest.mark.sound_card, pytest.mark.models]


class Evening:
    def __init__(self, card, host, folder):
        self.card, self.host, self.folder = card, host, folder
        self.players = Players(card, host)
        self.home = Path(card.env["ALSA_CONFIG_PATH"]).parent

    @property
    def said(self):
        return [event["text"] for event in self.host.of("say")]

    @contextmanager
    def leading_to(self, *keys):
        since = len(self.said)
        yield
        assert self.host.until(lambda: {line(key) for key in keys} <= set(self.said[since:]), 60), self.said[since:]

    def unplug(self, name):
        modules = self.card.control("list", "short", "modules").splitlines()
        self.card.control("unload-module", next(row.split()[0] for row in modules if f"_name={name}" in row))

    def server(self):
        """The one that was started for this test, and no other."""
        script = str(self.home / "server.pa")
        children = psutil.Process().children(recursive=True)
        return next(child for child in children if child.name() == "pulseaudio" and script in child.cmdline())

    def sabotage(self, part, how):
        (self.folder / "order").write_text(how)
        (self.folder / "order").rename(self.folder / part)

    def carry_on_by_voice(self):
        assert self.host.until(lambda: self.host.state["phase"] == "paused", 10)
        with self.card.recording() as loudspeaker:
            self.host.type("game master, what's the score")
            loudspeaker.wait_for_sound(0)
        self.host.type("game master")  # hushes it
        for _ in range(6):
            self.players.speak("Game master, carry on.")
            if self.host.until(lambda: self.host.state["phase"] != "paused", 6):
                return
        pytest.fail("the host did not hear")

    def play_a_turn_to_its_end_by_keyboard(self):
        """Neither unspoken lines nor ears with nothing to hear may hold it up."""
        self.host.type("carry on", "three", "one", "game master, ready")
        assert self.host.until(lambda: self.host.state["phase"] == "present", 30), self.host.state
        assert self.host.until(lambda: self.host.state["phase"] != "present", 30)

    def finish(self):
        self.host.process.terminate()
        assert self.host.process.wait(30) == 0
        assert "private" not in str(self.host.events)


@pytest.fixture
def play(virtual_audio, tmp_path):
    for model in (RECOGNISERS["whisper"], PIPER_MODELS["piper"]):
        ensure_model(model)

    @contextmanager
    def start(*more):
        options = ("--team", "Foxes", "--team", "Owls", "--data-dir", tmp_path, "--seed", 1, "--profile", "light")
        with virtual_card(virtual_audio) as card:
            env = {**card.env, "FAULTS": str(tmp_path)}
            with LiveHost("play", "activity", *options, *more, env=env, module="tests.sound_card.faulty_host") as host:
                yield Evening(card, host, tmp_path)

    return start


def test_unplugged_devices_pause_the_game_until_they_are_back(play):
    with play() as evening:
        time.sleep(3)  # for it to learn where its streams are
        with evening.leading_to("faults.microphone", "faults.loudspeaker"):
            evening.unplug("mic")
            evening.unplug("speaker")
        with evening.leading_to("mended.microphone", "mended.loudspeaker"):
            evening.card.control("load-module", "module-remap-source", "source_name=mic", "master=room.monitor")
            evening.card.control("load-module", "module-null-sink", "sink_name=speaker", "rate=44100", "norewinds=1")
        evening.carry_on_by_voice()
        evening.finish()


def test_a_dead_sound_server_is_survived_and_a_frozen_one_does_not_hold_up_the_exit(play):
    with play("--seconds", 5) as evening:
        command = evening.server().cmdline()
        with evening.leading_to("faults.microphone", "faults.loudspeaker"):
            evening.server().kill()
        evening.play_a_turn_to_its_end_by_keyboard()
        env = {"PATH": evening.card.env["PATH"], "HOME": str(evening.home), "XDG_RUNTIME_DIR": str(evening.home)}
        with subprocess.Popen([*command, "--use-pid-file=no"], env=env, stderr=subprocess.DEVNULL) as server:
            try:
                with evening.leading_to("mended.microphone", "mended.loudspeaker"):
                    pass
                evening.host.type("game master, pause")
                evening.carry_on_by_voice()
                with evening.leading_to("faults.microphone", "faults.loudspeaker"):
                    server.send_signal(signal.SIGSTOP)
                evening.finish()
            finally:
                server.kill()


def test_a_running_stream_survives_a_rescan(virtual_audio):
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
    subprocess.run(["bash", virtual_audio, sys.executable, "-c", program], check=True, timeout=60)


def test_a_stuck_or_crashed_recogniser_and_a_stuck_voice_are_replaced(play):
    with play() as evening:
        for how in ("crash", "stick"):
            with evening.leading_to("faults.recogniser", "mended.recogniser"):
                evening.sabotage("recogniser", how)
                for _ in range(8):
                    evening.host.type("game master")
                    evening.players.speak("What lovely weather we are having.")
                    if evening.host.until(lambda: not (evening.folder / "recogniser").exists(), 3):
                        break
        with evening.leading_to("faults.voice", "mended.voice"):
            evening.sabotage("voice", "stick")
            evening.host.type("game master, what's the score")
        evening.carry_on_by_voice()
        evening.finish()


def test_muting_and_clipping_are_mentioned_and_only_a_crashed_voice_pauses(play):
    with play() as evening:
        with evening.leading_to("notices.muted"):
            evening.card.control("set-source-mute", "mic", "1")
            evening.host.type("game master")
        evening.card.control("set-source-mute", "mic", "0")
        with evening.leading_to("notices.clipping"):
            for _ in range(8):
                evening.host.type("game master")
                evening.card.speak(np.clip(3 * np.sin(np.arange(2 * EAR_RATE) / 8), -1, 1))
                if line("notices.clipping") in evening.said:
                    break
        assert "paused" not in [state["phase"] for state in evening.host.of("state")]
        with evening.leading_to("faults.voice", "mended.voice"):
            evening.sabotage("voice", "crash")
            evening.host.type("game master, what's the score")
        evening.finish()


def test_play_opens_no_connection_and_looks_up_no_name(play, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with play("--phones", "--port", port) as evening:
        process = psutil.Process(evening.host.process.pid)
        assert build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/", timeout=30).status == 200
        sockets = process.net_connections("inet")
        evening.players.say("Game master, what's the score?")
        sockets += [found for each in (process, *process.children()) for found in each.net_connections("inet")]
        evening.finish()
    assert {found.laddr.port for found in sockets} == {port}
    assert not (tmp_path / "network").exists(), (tmp_path / "network").read_text()


def test_that_check_would_notice_a_connection(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        program = (
            "import socket, sys; from tests.sound_card.faulty_host import note; sys.addaudithook(note); "
            f"socket.create_connection({server.getsockname()})"
        )
        subprocess.run([sys.executable, "-c", program], env={"FAULTS": str(tmp_path)}, check=True)
    assert all(event in (tmp_path / "network").read_text() for event in ("getaddrinfo", "connect"))
