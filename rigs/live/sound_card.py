"""A virtual sound card: PulseAudio's null sinks behind ALSA's default device, to speak into and to record."""

import os
import shutil
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from scipy.signal import correlate

from voice_host.audio.samples import EAR_RATE, Samples

NOT_INSTALLED = "a virtual sound card needs PulseAudio: apt install pulseaudio pulseaudio-utils libasound2-plugins"
AUDIBLE = 2e-3
_RAW = ["--raw", "--format=float32le", f"--rate={EAR_RATE}", "--channels=1"]
_CHUNK_MILLISECONDS = 20
_FULL_VOLUME = 0x10000
# A null sink that may rewind renders up to two seconds ahead.
_NULL_SINK = "module-null-sink format=float32le rate=48000 channels=1 norewinds=1"


class Card:
    """A PulseAudio server whose sink `room` feeds the microphone, and whose sink `speaker` is the loudspeaker."""

    def __init__(self, env: dict[str, str], server: subprocess.Popen[bytes]) -> None:
        self.env, self.server = env, server

    def speak(self, samples: Samples, milliseconds: int = _CHUNK_MILLISECONDS) -> None:
        """The server wakes whoever listens to the room at least every so many `milliseconds`."""
        command = ["pacat", "-d", "room", *_RAW, f"--latency-msec={milliseconds}"]
        subprocess.run(command, input=samples.astype(np.float32).tobytes(), env=self.env, check=True)

    def control(self, *arguments: str) -> str:
        return subprocess.run(["pactl", *arguments], env=self.env, check=True, capture_output=True, text=True).stdout

    def plug_in(self, sink: str) -> Callable[[], str]:
        """Adds an output, which is an ALSA device of the same name too. Returns the way to unplug it."""
        with Path(self.env["ALSA_CONFIG_PATH"]).open("a") as configuration:
            print(f"pcm.{sink} {{ type pulse; device {sink} }}", file=configuration)
        module = self.control("load-module", "module-null-sink", f"sink_name={sink}", "rate=48000", "norewinds=1")
        return lambda: self.control("unload-module", module.strip())

    @contextmanager
    def recording(self, sink: str = "speaker") -> Iterator["Recording"]:
        command = ["parec", "-d", f"{sink}.monitor", *_RAW, f"--latency-msec={_CHUNK_MILLISECONDS}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=self.env) as parec:
            recording = Recording(parec)
            try:
                yield recording
            finally:
                parec.terminate()
                recording.reader.join()


class Recording:
    def __init__(self, parec: subprocess.Popen[bytes]) -> None:
        self._bytes = bytearray()
        self.reader = threading.Thread(target=self._read, args=[parec.stdout])
        self.reader.start()

    @property
    def position(self) -> int:
        return len(self._bytes) // 4

    def between(self, start: int = 0, end: int | None = None) -> Samples:
        return np.frombuffer(self._bytes[start * 4 : (self.position if end is None else end) * 4], dtype=np.float32)

    def wait_for_silence(self, seconds: float = 0.8) -> None:
        start, length = self.position, round(seconds * EAR_RATE)
        while self.position < start + length or np.abs(self.between(self.position - length)).max() > 1e-3:
            time.sleep(0.05)

    def wait_for_sound(self, start: int, seconds: float = 30) -> int:
        """Where the first sound after `start` is."""
        while not len(loud := np.flatnonzero(np.abs(self.between(start)) > AUDIBLE)):
            if self.position > start + seconds * EAR_RATE:
                raise TimeoutError("the host stayed silent")
            time.sleep(0.02)
        return start + int(loud[0])

    def _read(self, stream: Any) -> None:
        while chunk := stream.read1():
            self._bytes += chunk


@contextmanager
def virtual_card(echo: float | None = None) -> Iterator[Card]:
    """Runs a private server. With `echo`, the microphone hears the loudspeaker at so many decibels."""
    if not is_installed():
        raise FileNotFoundError(NOT_INSTALLED)
    # Not under TMPDIR, which may be longer than a socket's path can be.
    with TemporaryDirectory(prefix="sound-card-", dir="/tmp") as name:
        folder = Path(name)
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "--realtime=no", "--high-priority=no"]
        (script := folder / "server.pa").write_text("\n".join(_start_up(folder / "socket", echo)))
        command += [f"--file={script}"]
        with (
            (folder / "log").open("w") as log,
            subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                env={"PATH": os.environ["PATH"], "HOME": name, "XDG_RUNTIME_DIR": name},
                start_new_session=True,  # so that a host that is stopped with Ctrl-C can still say goodbye
            ) as server,
        ):
            while not (folder / "socket").exists():
                if server.poll() is not None:
                    raise RuntimeError(f"PulseAudio did not start: {(folder / 'log').read_text()}")
                time.sleep(0.01)
            yield Card(_client_environment(folder), server)


def is_installed() -> bool:
    return all(map(shutil.which, ("pulseaudio", "pactl", "pacat", "parec")))


def _start_up(socket: Path, echo: float | None) -> Iterator[str]:
    """The server's commands. The socket comes after the devices, so a client finds them ready."""
    yield f"load-module {_NULL_SINK} sink_name=room"
    if echo is None:
        yield f"load-module {_NULL_SINK} sink_name=speaker"
    else:
        yield "load-module module-remap-sink sink_name=speaker master=room"
        # This stream leads from the speaker to the room, past the speaker's monitor. A volume is a gain's cube root.
        yield f"set-sink-input-volume 0 {round(_FULL_VOLUME * 10 ** (echo / 60))}"
    yield "load-module module-remap-source source_name=mic master=room.monitor"
    yield "set-default-sink speaker"
    yield "set-default-source mic"
    yield f"load-module module-native-protocol-unix socket={socket} auth-anonymous=1 auth-cookie-enabled=0"
    yield "load-module module-cli exit_on_eof=1"  # the server ends with its stdin, even if this process is killed


def _client_environment(folder: Path) -> dict[str, str]:
    """Writes the settings that lead ALSA's and PulseAudio's clients to the server, and names them."""
    (alsa := folder / "alsa.conf").write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")
    (client := folder / "client.conf").write_text(f"autospawn = no\ncookie-file = {folder / 'cookie'}\n")
    return {name: value for name, value in os.environ.items() if not name.startswith("PULSE_")} | {
        "ALSA_CONFIG_PATH": str(alsa),
        "PULSE_CLIENTCONFIG": str(client),
        "PULSE_SERVER": f"unix:{folder / 'socket'}",
    }


def find(pattern: Samples, sound: Samples) -> tuple[int, float]:
    """Where the pattern fits the sound best, and how well, from 0 to 1."""
    if len(sound) < len(pattern):
        return 0, 0.0
    squares = np.concatenate([[0], np.cumsum(sound.astype(np.float64) ** 2)])
    energy = np.maximum(squares[len(pattern) :] - squares[: -len(pattern)], 1e-6)
    fit = np.abs(correlate(sound, pattern, mode="valid")) / np.sqrt(energy) / np.linalg.norm(pattern)
    return int(fit.argmax()), float(fit.max())
