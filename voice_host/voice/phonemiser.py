"""Piper's eSpeak, in a child process, because it ends its process with exit(1) when something is amiss.

This file is the child's program too. It imports little, so that the child is small and starts quickly.
"""

import importlib.util
import json
import logging
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from voice_host.errors import HostError

_log = logging.getLogger(__name__)

# -P keeps the working folder off the import path, so the child is told where this package is.
_CHILD = f"import sys; sys.path.insert(0, sys.argv[1]); from {__name__} import serve; serve(sys.argv[2])"


class Phonemiser:
    """One line at a time. `close` may be called from another thread, and ends a line that is stuck."""

    def __init__(self, espeak_voice: str) -> None:
        command = [sys.executable, "-P", "-c", _CHILD, str(Path(__file__).parents[2]), espeak_voice]
        self._child = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )

    def sentences(self, text: str) -> list[list[str]]:
        """The phonemes of each."""
        assert self._child.stdin and self._child.stdout
        try:
            self._child.stdin.write(f"{json.dumps(text)}\n".encode())
            self._child.stdin.flush()
            return list(json.loads(self._child.stdout.readline()))
        except (OSError, ValueError) as error:
            with suppress(subprocess.TimeoutExpired):  # for its status; it is killed in any case
                self._child.wait(1)
            self.close()
            _log.error("eSpeak ended with status %s", self._child.returncode)
            raise HostError("Piper's eSpeak stopped. Reinstall voice-host, in a folder with a short path.") from error

    def close(self) -> None:
        # A line that a dead child never read cannot be flushed.
        with suppress(OSError), self._child:
            self._child.kill()
            self._child.wait()


def serve(espeak_voice: str) -> None:
    """Answers each line of JSON with one, until the parent has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's business
    # The package is entered without running its __init__, which would load numpy and onnxruntime a second time.
    package = importlib.util.find_spec("piper")
    assert package
    sys.modules["piper"] = importlib.util.module_from_spec(package)
    from piper.phonemize_espeak import EspeakPhonemizer

    espeak = EspeakPhonemizer()
    for line in sys.stdin:
        print(json.dumps(espeak.phonemize(espeak_voice, json.loads(line))), flush=True)
