"""Sound as the rest of the program passes it round: mono float32."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

EAR_RATE = 16_000


@dataclass(frozen=True, eq=False)
class Sound:
    samples: Samples
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def at(self, rate: int) -> Samples:
        if rate == self.rate:
            return self.samples
        return np.asarray(soxr.resample(self.samples, self.rate, rate), dtype=np.float32)


def pulled_at(rate: int, pull: Callable[[int], Samples], source_rate: int) -> Callable[[int], Samples]:
    if rate == source_rate:
        return pull
    resampler = soxr.ResampleStream(source_rate, rate, 1)
    ready: Samples = np.zeros(0, dtype=np.float32)

    def converted(count: int) -> Samples:
        nonlocal ready
        while len(ready) < count:
            ready = np.concatenate([ready, resampler.resample_chunk(pull(source_rate // 100))])
        block, ready = ready[:count], ready[count:]
        return block

    return converted
