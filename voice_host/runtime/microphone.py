"""Takes the microphone's sound to the ears: resampled, free of the host's own voice, and watched for interruptions."""

from collections.abc import Callable
from queue import SimpleQueue

import numpy as np
import soxr

from voice_host.audio.playlist import Playlist
from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.echo_guard import EchoGuard
from voice_host.runtime.floor import Floor


class Microphone:
    """`capture` and `note_played` are for the audio callbacks; `work` does the rest, on another thread."""

    def __init__(self, rate: int, playlist: Playlist | None, deliver: Callable[[Samples], None]) -> None:
        self.rate = rate  # may change when the microphone is plugged in again
        self.level = 0.0
        self.inspect: Callable[[Samples, float], None] = lambda _block, _seconds: None
        self._deliver = deliver
        self._floor = Floor(playlist) if playlist else None
        self._guard = EchoGuard()
        self._played_rate = playlist.rate if playlist else rate
        self._blocks: SimpleQueue[tuple[bool, int, Samples] | None] = SimpleQueue()
        self._resamplers: dict[tuple[bool, int], soxr.ResampleStream] = {}
        self._closed = False

    @property
    def has_work(self) -> bool:
        return not self._blocks.empty()

    def capture(self, block: Samples) -> None:
        self._blocks.put((True, self.rate, block))

    def note_played(self, block: Samples) -> Samples:
        self._blocks.put((False, self._played_rate, block))
        return block

    def start_afresh(self) -> None:
        """Forgets the echo's path, once the blocks that came before have been handled."""
        self._blocks.put(None)

    def close(self) -> None:
        """The working thread outlives the program, and soxr complains at exit of any resampler that it still holds."""
        self._closed = True
        self._resamplers.clear()

    def work(self) -> None:
        """Handles one block, and waits for it if need be."""
        job = self._blocks.get()
        if job is None:
            self._guard.start_afresh()
        elif not self._closed:
            self._handle(*job)

    def _handle(self, captured: bool, rate: int, block: Samples) -> None:
        if not (resampler := self._resamplers.get((captured, rate))):
            resampler = self._resamplers[captured, rate] = soxr.ResampleStream(rate, EAR_RATE, 1, quality="LQ")
        heard = resampler.resample_chunk(block)
        if not captured:
            self._guard.played(heard)
            return
        self.level = float(np.sqrt(np.mean(block**2)))
        self.inspect(block, len(block) / rate)
        self._deliver(self._guard.clean(heard))
        if self._floor:
            self._floor.update(self._guard.player_is_talking, len(heard) / EAR_RATE)
