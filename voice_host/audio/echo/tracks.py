"""The recent past of a stream, and its spectrum, frame by frame."""

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.samples import EAR_RATE, Samples

Spectrum = NDArray[np.complexfloating]
Powers = NDArray[np.floating]

HOP = 256
HOP_SECONDS = HOP / EAR_RATE
BINS = HOP + 1
# Used twice, on the way in and on the way out, after which overlapping frames add up to the original.
WINDOW = np.sin(np.pi * (np.arange(2 * HOP) + 0.5) / (2 * HOP))
_KEPT = 3 * EAR_RATE


def hops(seconds: float) -> int:
    return round(seconds / HOP_SECONDS)


def spectrum(frame: Samples) -> Spectrum:
    return np.fft.rfft(frame * WINDOW)


def power(values: Spectrum) -> Powers:
    return np.asarray(values.real**2 + values.imag**2)


class Track:
    """Samples by their number since the stream began. What is forgotten, or yet to come, reads as silence."""

    def __init__(self) -> None:
        self.end = 0
        self._start = 0
        self._samples: Samples = np.zeros(2 * _KEPT, dtype=np.float32)

    def append(self, block: Samples) -> None:
        if self.end - self._start + len(block) > len(self._samples):
            kept = self.before(self.end, _KEPT)
            self._samples = np.pad(kept, (0, _KEPT + len(block)))
            self._start = self.end - _KEPT
        self._samples[self.end - self._start :][: len(block)] = block
        self.end += len(block)

    def before(self, end: int, count: int) -> Samples:
        found = np.zeros(count, dtype=np.float32)
        first, last = max(end - count, self._start), min(end, self.end)
        if first < last:
            found[first - end + count : last - end + count] = self._samples[first - self._start : last - self._start]
        return found
