"""The real linux-voice-assistant on a virtual sound card. It is installed by hand: see docs/design/benchmark.md."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import psutil

from rigs.live.network import LOOPBACK, free_port
from rigs.live.sound_card import Card

VARIABLE = "VOICE_HOST_LVA"  # the Python of its own environment


@contextmanager
def lva(card: Card) -> Iterator[int]:
    """Gives its port."""
    if VARIABLE not in os.environ:
        raise RuntimeError(f"Set {VARIABLE} to the Python that has linux-voice-assistant installed.")
    if [name for name, interface in psutil.net_if_stats().items() if interface.isup] != ["lo"]:
        raise RuntimeError("It announces itself. Run this under `unshare --net`, after `ip link set lo up`.")
    port = free_port()
    with TemporaryDirectory() as folder:
        command = [os.environ[VARIABLE], "-m", "linux_voice_assistant", "--name", "Kitchen", "--disable-peripheral-api"]
        command += ["--host", LOOPBACK, "--network-interface", "lo", "--port", str(port)]
        command += ["--preferences-file", f"{folder}/preferences.json", "--download-dir", folder]
        with subprocess.Popen(command, env=card.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                # Not by connecting, which would take its microphone.
                while not any(each.laddr.port == port for each in psutil.Process(process.pid).net_connections("tcp")):
                    if process.poll() is not None:
                        raise RuntimeError("linux-voice-assistant did not start.")
                    time.sleep(0.1)
                yield port
            finally:
                process.kill()
