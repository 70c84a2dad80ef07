"""One unbroken stretch of sound to and from a page, as 16-bit samples at the page's own rate."""

import asyncio
import secrets
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress

import numpy as np
import soxr

from voice_host.audio.samples import Samples

_PCM = np.dtype("<i2")
_FULL_SCALE = 32768
_MOST_UNSENT_SECONDS = 3
BURST_SECONDS = 3.0  # of sound, that may come at once after a delay
_PACE = 1.1  # times real time
_SHORTEST_CHARGE = 0.02  # so that tiny requests are limited too


class TokenBucket:
    """How many seconds of sound may still be sent."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._seconds, self._at = BURST_SECONDS, now()

    def spend(self, seconds: float) -> bool:
        now, cost = self._now(), max(seconds, _SHORTEST_CHARGE)
        self._seconds, self._at = min(self._seconds + (now - self._at) * _PACE, BURST_SECONDS), now
        if cost > self._seconds:
            return False
        self._seconds -= cost
        return True


class Link:
    """The host's `RemoteEnd`. `play`, `finish` and `cut` are for any thread, and the rest for the server's loop."""

    plays_files = False

    def __init__(self, device: str, page: str, rate: int) -> None:
        self.id = secrets.token_hex(8)
        self.device, self.page, self.rate = device, page, rate
        self.blocks_heard = 0
        self.is_followed = False
        self.is_closed = False
        self._loop = asyncio.get_running_loop()
        self._unsent = bytearray()
        self._is_cut = False
        self._changed = asyncio.Event()
        self._resampler: soxr.ResampleStream | None = None
        self._source_rate = 0

    def play(self, block: Samples, rate: int) -> None:
        self._soon(self._convert, np.array(block, dtype=np.float32), rate)

    def finish(self) -> None:
        self._soon(self._flush)

    def cut(self) -> bool:
        self._soon(self._drop)
        return True

    def close(self) -> None:
        self.is_closed = True
        self._changed.set()

    async def voice(self) -> AsyncGenerator[bytes]:
        """No bytes at all tell the page to drop what it has not played."""
        while await self._changed.wait() and not self.is_closed:
            self._changed.clear()
            if self._is_cut:
                self._is_cut = False
                yield b""
            if self._unsent and not self._is_cut:
                sound, self._unsent = bytes(self._unsent), bytearray()
                yield sound

    def _soon(self, action: Callable[..., None], *arguments: object) -> None:
        with suppress(RuntimeError):  # the server has closed, and the host is about to
            self._loop.call_soon_threadsafe(action, *arguments)

    def _convert(self, block: Samples, rate: int) -> None:
        if not self._resampler or rate != self._source_rate:
            self._flush()
            self._resampler, self._source_rate = soxr.ResampleStream(rate, self.rate, 1), rate
        self._queue(self._resampler.resample_chunk(block))

    def _drop(self) -> None:
        self._unsent, self._resampler, self._is_cut = bytearray(), None, True
        self._changed.set()

    def _flush(self) -> None:
        if self._resampler:
            self._queue(self._resampler.resample_chunk(np.zeros(0, dtype=np.float32), last=True))
        self._resampler = None

    def _queue(self, samples: Samples) -> None:
        if len(self._unsent) > _MOST_UNSENT_SECONDS * self.rate * _PCM.itemsize:
            self.close()
        if len(samples) and not self.is_closed:
            self._unsent += np.clip(np.rint(samples * _FULL_SCALE), -_FULL_SCALE, _FULL_SCALE - 1).astype(_PCM).data
            self._changed.set()


def decoded(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, dtype=_PCM).astype(np.float32) / np.float32(_FULL_SCALE)
