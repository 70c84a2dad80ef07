"""The last few seconds of sound, addressed by time."""

import math

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples

_BEFORE = 2.5
_SHORTEST_STRETCH = 0.5
_FRAME = EAR_RATE // 50


class Tape:
    def __init__(self, seconds: float) -> None:
        self._capacity = round(seconds * EAR_RATE)
        self._kept: Samples = np.zeros(0, dtype=np.float32)
        self._taken = 0

    @property
    def now(self) -> float:
        return self._taken / EAR_RATE

    def append(self, block: Samples) -> None:
        self._kept = np.concatenate([self._kept, block], dtype=np.float32)[-self._capacity :]
        self._taken += len(block)

    def prominence(self, began: float, ended: float) -> float:
        """By how many decibels a stretch is louder than the sound before it."""
        began = min(began, ended - _SHORTEST_STRETCH)
        stretch = self.since(began)[: round((ended - began) * EAR_RATE)]
        before = self.since(began - _BEFORE)[: -len(self.since(began)) or None]
        return 10 * math.log10(_power(stretch) / _power(before))

    def since(self, moment: float) -> Samples:
        wanted = self._taken - round(moment * EAR_RATE)
        return self._kept[max(0, len(self._kept) - wanted) :]


def _power(sound: Samples) -> float:
    """Of the louder half of the frames, so that pauses do not count."""
    powers = np.sort(np.var(sound[: len(sound) // _FRAME * _FRAME].reshape(-1, _FRAME), axis=1))
    return float(powers[len(powers) // 2 :].mean()) + 1e-12 if len(powers) else 1e-12
