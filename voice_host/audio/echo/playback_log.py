"""What the loudspeaker has played, kept in step with the microphone's clock."""

from collections import deque

import numpy as np

from voice_host.audio.echo.tracks import BINS, HOP, Powers, Track, hops, power, spectrum
from voice_host.audio.samples import EAR_RATE, Samples

_JITTER = EAR_RATE // 5
AHEAD = EAR_RATE // 10
_IN_FLIGHT = hops(0.52)
_SILENT = 1e-4


class PlaybackLog:
    def __init__(self) -> None:
        self.track = Track()
        self.now = 0
        self._last_block = 0
        self._last_sound = -(10**9)
        self._read_to = 0
        self._recent: deque[Powers] = deque([np.zeros(BINS)], maxlen=_IN_FLIGHT)

    @property
    def silent_seconds(self) -> float:
        return (self.now - self._last_sound) / EAR_RATE

    def add(self, block: Samples) -> None:
        if not len(block):
            return
        self.track.append(block)
        self._last_block = len(block)
        if np.abs(block).max() > _SILENT:
            self._last_sound = self.track.end

    def advance(self, count: int) -> None:
        """The microphone has delivered `count` samples. `now` follows it, and leans towards the block being played."""
        self.now += count
        ahead = self.now - self.track.end
        behind = self.track.end - self._last_block - self.now
        if ahead > _JITTER:
            self.track.append(np.zeros(ahead, dtype=np.float32))
        elif behind > _JITTER:
            self.now += behind
        else:
            self.now += round((max(behind, 0) - max(ahead, 0)) * min(1, count / EAR_RATE))

    def read(self, now: int) -> Samples:
        """The sound played since the last reading."""
        start = self._read_to = max(self._read_to, now - _IN_FLIGHT * HOP)
        while self._read_to + HOP <= min(self.track.end, now + AHEAD):
            self._read_to += HOP
            self._recent.append(power(spectrum(self.track.before(self._read_to, 2 * HOP))))
        return self.track.before(self._read_to, self._read_to - start)

    def in_flight(self) -> Powers:
        """The most that can be reaching the microphone at each frequency, whatever the latency."""
        return np.asarray(np.max(self._recent, axis=0))
