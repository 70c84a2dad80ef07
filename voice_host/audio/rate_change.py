"""Lets a loudspeaker that comes back at another rate play what was rendered for the old one."""

from collections.abc import Callable

import numpy as np
import soxr

from voice_host.audio.samples import Samples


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
