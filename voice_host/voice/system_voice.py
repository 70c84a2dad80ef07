"""The operating system's own voice, through pyttsx3.

pyttsx3 hangs when threads share it, crashes when engines are remade, and on Windows speaks only once. So each line
gets a process of its own, started ahead of time, which can be killed if it hangs.
"""

import logging
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import soundfile

from voice_host.audio.samples import Sound
from voice_host.errors import HostError
from voice_host.voice.finishing import finish
from voice_host.voice.text import plain_text

_log = logging.getLogger(__name__)

# -P keeps the script's folder off the import path.
WORKER = (sys.executable, "-P", str(Path(__file__).with_name("system_worker.py")))
TIMEOUT_SECONDS = 10.0
ATTEMPTS = 2
SILENCE = Sound(np.zeros(0, np.float32), 22_050)
CURES = {
    "darwin": "Choose a system voice in System Settings, under Accessibility.",
    "win32": "Add a voice in Settings, under Speech.",
}
ESPEAK_CURE = "Install eSpeak NG (on Debian or Ubuntu: sudo apt install espeak-ng)."


class SystemVoice:
    def __init__(self, worker: Sequence[str] = WORKER, timeout: float = TIMEOUT_SECONDS) -> None:
        self._worker = worker
        self._timeout = timeout
        self._waiting: _Job | None = None
        self.render("1")  # A missing synthesiser is reported now, not in the middle of a game.

    def render(self, text: str, speed: float = 1.0) -> Sound:
        text = plain_text(text)
        if not any(character.isalnum() for character in text):
            return SILENCE
        try:
            return finish(self._speak(text), speed)
        except (OSError, _SpeechError) as error:
            cure = CURES.get(sys.platform, ESPEAK_CURE)
            raise HostError(f"The system's voice does not work: {error}. {cure}") from error

    def close(self) -> None:
        if self._waiting:
            self._waiting.discard()
            self._waiting = None

    def _speak(self, text: str, attempts: int = ATTEMPTS) -> Sound:
        job, self._waiting = self._waiting or _Job(self._worker), None
        try:
            sound = job.speak(text, self._timeout)
        except _SpeechError:
            if attempts == 1:
                raise
            _log.warning("The system's voice tries a line again", exc_info=True)
            return self._speak(text, attempts - 1)
        self._waiting = _Job(self._worker)
        return sound


class _SpeechError(Exception):
    """Why one attempt failed. It never quotes the text, which may be a secret."""


class _Job:
    """A worker that is waiting for its one line."""

    def __init__(self, worker: Sequence[str]) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="voice-host-", ignore_cleanup_errors=True)
        self._file = Path(self._folder.name) / ("line.aiff" if sys.platform == "darwin" else "line.wav")
        self._process = subprocess.Popen(
            [*worker, str(self._file)], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )

    def speak(self, text: str, timeout: float) -> Sound:
        try:
            self._process.communicate(text.encode("utf-8"), timeout)
            # The exit status is ignored: an engine can crash on its way out, after writing a good file.
            samples, rate = soundfile.read(self._file, dtype="float32", always_2d=True)
        except subprocess.TimeoutExpired:
            raise _SpeechError("it stopped answering") from None
        except soundfile.SoundFileError:
            raise _SpeechError("it made no sound") from None
        finally:
            self.discard()
        if not len(samples):
            raise _SpeechError("it made no sound")
        return Sound(samples.mean(axis=1), rate)

    def discard(self) -> None:
        with self._process:
            self._process.kill()
        self._folder.cleanup()
