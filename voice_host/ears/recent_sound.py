"""The last few seconds of sound, and the loudest voice in them."""

import math
from collections import deque

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.vad import FRAME_SECONDS

_BEFORE = 2.5
_SHORTEST_STRETCH = 0.5
_FRAME = EAR_RATE // 50


class RecentSound:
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
        before = self.since(began - _BEFORE)[: -len(self.since(began)) or None]
        return self.level(began, ended) - 10 * math.log10(_power(before))

    def level(self, began: float, ended: float) -> float:
        """In decibels."""
        return 10 * math.log10(_power(self.since(began)[: round((ended - began) * EAR_RATE)]))

    def since(self, moment: float) -> Samples:
        wanted = self._taken - round(moment * EAR_RATE)
        return self._kept[max(0, len(self._kept) - wanted) :]


def _power(sound: Samples) -> float:
    """Of the louder half of the frames, so that pauses do not count."""
    powers = np.sort(np.var(sound[: len(sound) // _FRAME * _FRAME].reshape(-1, _FRAME), axis=1))
    return float(powers[len(powers) // 2 :].mean()) + 1e-12 if len(powers) else 1e-12


_FADING = 10 ** (-0.4 * FRAME_SECONDS)  # 4 dB a second
_LEAP = 10.0  # what is 10 dB over the peak is a new voice
_LEAP_FRAMES = 7


class Foreground:
    """`began` and `last_heard` are the times of the latest remark. What is `decibels` under its peak is background."""

    def __init__(self, decibels: float) -> None:
        self._range = 10 ** (decibels / 10)
        self.began = self.last_heard = 0.0
        self._peaks = deque([0.0], maxlen=_LEAP_FRAMES)

    def feed(self, frame: Samples, now: float, gap: float) -> None:
        """`gap` is the longest pause within a remark."""
        power = float(np.var(frame))
        peak = max(power, self._peaks[-1] * _FADING)
        if power * self._range > peak:
            leapt = power > self._peaks[0] * _LEAP and now - self.began > 2 * _LEAP_FRAMES * FRAME_SECONDS
            if leapt or now - self.last_heard > gap:
                self.began = now
            self.last_heard = now
        self._peaks.append(peak)
