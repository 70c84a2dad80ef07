"""The last few seconds of sound, addressed by time."""

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples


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

    def since(self, moment: float) -> Samples:
        wanted = self._taken - round(moment * EAR_RATE)
        return self._kept[max(0, len(self._kept) - wanted) :]
