"""Renders the host's lines on a thread of its own, sentence by sentence, so that the first is heard at once."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache

import numpy as np

from voice_host.audio.playlist import Playlist
from voice_host.audio.samples import Samples
from voice_host.audio.tones import TUNES, tone
from voice_host.errors import HostError
from voice_host.language.lines import for_the_ear
from voice_host.voice.choose import Voice
from voice_host.voice.text import sentences, with_short_opening

# These tell the time or the verdict, so they cannot wait for a sentence to end.
_ALERTS = frozenset({"hit", "buzzer", "half_time", "ten_seconds"})
_GAP_SECONDS = 0.18
_COMMA_SECONDS = 0.04


class Speaker:
    def __init__(self, voice: Voice, playlist: Playlist, on_failure: Callable[[HostError], None]) -> None:
        self.playlist = playlist
        self.speed = 1.0
        self._voice = voice
        self._on_failure = on_failure
        self._renderer = ThreadPoolExecutor(1, thread_name_prefix="voice")
        self._remembered = lru_cache(maxsize=48)(self._render)
        self._tone = cache(lambda name: tone(name).at(playlist.rate))

    def beside(self, playlist: Playlist) -> "Speaker":
        """The same voice on another output. The two share one thread, so they never use the voice at once."""
        other = Speaker(self._voice, playlist, self._on_failure)
        other._renderer = self._renderer
        return other

    def warm_up(self) -> None:
        """A voice's first line and a tone's first use are slow."""
        self._renderer.submit(self._sentence, "Ready.", self.speed)
        for name in TUNES:
            self._renderer.submit(self._tone, name)

    def say(self, text: str) -> None:
        text = for_the_ear(text)
        for sentence in sentences(text) if self.playlist.talking else with_short_opening(text):
            self.playlist.add_speech(self._renderer.submit(self._sentence, sentence, self.speed))

    def sound(self, name: str, *, may_interrupt: bool = True) -> None:
        self.playlist.add_tone(self._tone(name), alert=may_interrupt and name in _ALERTS)

    def wait_until_rendered(self) -> None:
        self._renderer.submit(lambda: None).result()

    def close(self) -> None:
        self._renderer.shutdown(cancel_futures=True)

    def _sentence(self, text: str, speed: float) -> Samples:
        try:
            return self._remembered(text, speed)
        except HostError as error:
            self._on_failure(error)
            return np.zeros(0, dtype=np.float32)

    def _render(self, text: str, speed: float) -> Samples:
        rate, gap = self.playlist.rate, _COMMA_SECONDS if text.endswith(",") else _GAP_SECONDS
        return np.pad(self._voice.render(text, speed).at(rate), (0, round(rate * gap / speed)))
