"""Renders the host's lines on a thread of its own, sentence by sentence, so that the first is heard at once."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache, lru_cache, partial

import numpy as np

from voice_host.audio.playlist import Playlist
from voice_host.audio.samples import Samples, Sound
from voice_host.audio.tones import TUNES, tone
from voice_host.errors import HostError
from voice_host.language.lines import Lines
from voice_host.runtime import watchdog
from voice_host.runtime.watchdog import Health, Part, in_background
from voice_host.voice.choose import Voice
from voice_host.voice.text import sentences, with_short_opening

_log = logging.getLogger(__name__)

# These tell the time or the verdict, so they cannot wait for a sentence to end.
_ALERTS = frozenset({"hit", "buzzer", "half_time", "ten_seconds"})
_GAP_SECONDS = 0.18
_COMMA_SECONDS = 0.04
_LONGEST_CLOSE = 2.0


class Speech:
    """What one output says and sounds. A sentence that cannot be rendered is left out."""

    def __init__(self, voice: Voice, playlist: Playlist, lines: Lines) -> None:
        self.playlist = playlist
        self.lines = lines
        self.speed = 1.0
        self._voice = voice
        self._renderer = ThreadPoolExecutor(1, thread_name_prefix="voice")
        self._jobs: list[Future[Samples]] = []
        self._remembered = lru_cache(maxsize=48)(self._render)
        self._tone = cache(lambda name: tone(name).at(playlist.rate))

    def beside(self, playlist: Playlist) -> "Speech":
        """The same voice on another output. The two share one thread, so they never use the voice at once."""
        other = Speech(self._voice, playlist, self.lines)
        other._renderer, other._jobs = self._renderer, self._jobs
        return other

    def warm_up(self) -> None:
        """A voice's first line and a tone's first use are slow."""
        self._submit(partial(self._sentence, self.lines.line("speech.warm_up"), self.speed))
        for name in TUNES:
            self._submit(partial(self._tone, name))

    def say(self, text: str) -> None:
        text = self.lines.for_the_ear(text)
        for sentence in (sentences if self.playlist.talking else with_short_opening)(self.lines, text):
            self.playlist.add_speech(self._submit(partial(self._sentence, sentence, self.speed)))

    def sound(self, name: str, *, may_interrupt: bool = True) -> None:
        self.playlist.add_tone(self._tone(name), alert=may_interrupt and name in _ALERTS)

    def rendered(self, seconds: float) -> bool:
        """Waits up to this long for all that it and those beside it have been given, and tells whether it is ready."""
        self._jobs[:] = wait(self._jobs, seconds).not_done
        return not self._jobs

    def close(self) -> None:
        self._renderer.shutdown(cancel_futures=True)

    def _submit(self, work: Callable[[], Samples]) -> Future[Samples]:
        self._jobs[:] = [*(job for job in self._jobs if not job.done()), self._renderer.submit(work)]
        return self._jobs[-1]

    def _sentence(self, text: str, speed: float) -> Samples:
        try:
            return self._remembered(text, speed)
        except Exception as error:  # which would otherwise be raised in the audio callback
            _log.warning("A sentence was left out", exc_info=not isinstance(error, _VoiceFailed))
            return np.zeros(0, dtype=np.float32)

    def _render(self, text: str, speed: float) -> Samples:
        rate, gap = self.playlist.rate, _COMMA_SECONDS if text.endswith(",") else _GAP_SECONDS
        return np.pad(self._voice.render(text, speed).at(rate), (0, round(rate * gap / speed)))


class _VoiceFailed(HostError):
    """The cause has been logged."""


class WatchedVoice(Part):
    """Stands in for a voice that may crash or never return. The line in hand is lost; the next awaits the restart."""

    name = "voice"

    def __init__(self, load: Callable[[int], Voice]) -> None:
        self._load = load
        self._voice: Voice | None = load(0)
        self._restarts = 0
        self._line: Future[Sound] | None = None
        self._waited = 0.0
        self._closed = False
        self._changed = threading.Condition()

    def render(self, text: str, speed: float = 1.0) -> Sound:
        with self._changed:
            self._changed.wait_for(lambda: self._voice or self._closed)
            if voice := self._voice:
                line = in_background(partial(voice.render, text, speed), "rendering")
                self._line, self._waited = line, 0.0
                line.add_done_callback(lambda _: self._notify())
                self._changed.wait_for(lambda: line.done() or line is not self._line)
                if line.done() and not line.exception():
                    self._line = None
                    return line.result()
                if line is self._line:
                    self._dismiss()
        raise _VoiceFailed("The voice failed.")

    def check(self, seconds: float) -> Health:
        with self._changed:
            self._waited += seconds
            if self._line and self._waited >= watchdog.STUCK_AFTER:
                _log.error("The voice is stuck")
                self._dismiss()
            return Health.WORKING if self._voice else Health.FAILED

    def restart(self) -> None:
        self._restarts += 1
        voice = self._load(self._restarts)
        with self._changed:
            if not (self._closed or self._voice):
                self._voice = voice
                self._changed.notify_all()
                return
        voice.close()

    def close(self) -> None:
        with self._changed:
            line, voice = self._line, self._voice
            self._closed, self._line, self._voice = True, None, None
            self._changed.notify_all()
        if line:
            wait([line], _LONGEST_CLOSE)
        if voice:
            wait([in_background(voice.close, "closing a voice")], _LONGEST_CLOSE)

    def _dismiss(self) -> None:
        if self._voice:
            in_background(self._voice.close, "closing a voice")
        self._voice = self._line = None
        self._changed.notify_all()

    def _notify(self) -> None:
        with self._changed:
            self._changed.notify_all()
