"""Follows the loudest voice. At a lively table the talk never stops, but each remark still stands out of it."""

from collections import deque

import numpy as np

from voice_host.audio.samples import Samples
from voice_host.ears.gate import FRAME_SECONDS

_FADING = 10 ** (-0.4 * FRAME_SECONDS)  # 4 dB a second
_RANGE = 10**1.6  # what is 16 dB under the peak is background
_LEAP = 10.0  # and what is 10 dB over it is a new voice
_LEAP_FRAMES = 7
_GAP = 0.45


class Foreground:
    """`began` and `last_heard` are the times of the latest remark."""

    def __init__(self) -> None:
        self.began = self.last_heard = 0.0
        self._peaks = deque([0.0], maxlen=_LEAP_FRAMES)

    def feed(self, frame: Samples, now: float) -> None:
        power = float(np.mean(np.diff(frame) ** 2))  # the difference favours consonants over rumble
        peak = max(power, self._peaks[-1] * _FADING)
        if power * _RANGE > peak:
            leapt = power > self._peaks[0] * _LEAP and now - self.began > 2 * _LEAP_FRAMES * FRAME_SECONDS
            if leapt or now - self.last_heard > _GAP:
                self.began = now
            self.last_heard = now
        self._peaks.append(peak)
