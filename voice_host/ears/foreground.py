"""Follows the loudest voice. At a lively table the talk never stops, but each remark still stands out of it."""

from collections import deque

import numpy as np

from voice_host.audio.samples import Samples
from voice_host.ears.gate import FRAME_SECONDS

_FADING = 10 ** (-0.4 * FRAME_SECONDS)  # 4 dB a second
_LEAP = 10.0  # what is 10 dB over the peak is a new voice
_LEAP_FRAMES = 7


class Foreground:
    """`began` and `last_heard` are the times of the latest remark. What is `decibels` under its peak is background."""

    def __init__(self, decibels: float) -> None:
        self.gap = 0.55  # the longest pause within a remark
        self._range = 10 ** (decibels / 10)
        self.began = self.last_heard = 0.0
        self._peaks = deque([0.0], maxlen=_LEAP_FRAMES)

    def feed(self, frame: Samples, now: float) -> None:
        power = float(np.var(frame))
        peak = max(power, self._peaks[-1] * _FADING)
        if power * self._range > peak:
            leapt = power > self._peaks[0] * _LEAP and now - self.began > 2 * _LEAP_FRAMES * FRAME_SECONDS
            if leapt or now - self.last_heard > self.gap:
                self.began = now
            self.last_heard = now
        self._peaks.append(peak)
