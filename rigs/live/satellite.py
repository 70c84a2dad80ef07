"""The real wyoming-satellite, which scripts/setup installs, on a virtual sound card."""

import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rigs.live.network import LOOPBACK, free_port
from rigs.live.sound_card import Card

INSTALLED = Path(sys.prefix) / "satellite"
MICROPHONE = "parec --raw --rate=16000 --channels=1 --format=s16le --latency-msec=30"
PLAYER = "pacat --raw --rate=22050 --channels=1 --format=s16le --latency-msec={}"


@contextmanager
def satellite(card: Card, port: int | None = None, buffer_milliseconds: int = 50) -> Iterator[int]:
    """Gives its port. Its player waits for its buffer to fill, or for the sound to end."""
    port = port or free_port()
    command = [sys.executable, "-m", "wyoming_satellite", "--uri", f"tcp://{LOOPBACK}:{port}", "--no-zeroconf"]
    command += ["--name", "Kitchen", "--mic-command", MICROPHONE, "--snd-command", PLAYER.format(buffer_milliseconds)]
    with subprocess.Popen(command, env=card.env | {"PYTHONPATH": str(INSTALLED)}, stderr=subprocess.DEVNULL) as process:
        try:
            while not _is_open(port):
                if process.poll() is not None:
                    raise RuntimeError("wyoming-satellite did not start. Run scripts/setup --dev.")
                time.sleep(0.05)
            yield port
        finally:
            process.kill()


def _is_open(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0
