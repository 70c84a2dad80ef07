"""What a loudspeaker is to play. The audio callback pulls from it while other threads add, hold and drop."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from itertools import takewhile

import numpy as np

from voice_host.audio.samples import Samples

_FADE_SECONDS = 0.008


@dataclass
class _Item:
    samples: Future[Samples]
    is_speech: bool
    played: int = 0

    def take(self, count: int) -> Samples:
        taken = self.samples.result()[self.played : self.played + count]
        self.played += len(taken)
        return taken

    @property
    def finished(self) -> bool:
        return self.played >= len(self.samples.result())


class Playlist:
    """Sounds play one after another, each as soon as it is rendered. An alert plays at once, over the rest."""

    def __init__(self, rate: int) -> None:
        self.rate = rate
        self.volume = 1.0
        self.on_added: Callable[[], None] = lambda: None
        self.is_on_its_way: Callable[[], bool] = lambda: False  # for sound that is pulled well before it is heard
        self._queue: deque[_Item] = deque()
        self._alerts: list[_Item] = []
        self._held = self._was_cut = False
        self._lock = threading.Lock()

    @property
    def busy(self) -> bool:
        return self.has_more or self.is_on_its_way()

    @property
    def has_more(self) -> bool:
        return bool(self._queue or self._alerts)

    @property
    def talking(self) -> bool:
        with self._lock:
            return any(item.is_speech for item in self._queue)

    def add_speech(self, samples: Future[Samples]) -> None:
        with self._lock:
            self._queue.append(_Item(samples, is_speech=True))
        self.on_added()

    def add_tone(self, samples: Samples, *, alert: bool = False) -> None:
        with self._lock:
            (self._alerts if alert else self._queue).append(_Item(_ready(samples), is_speech=False))
        self.on_added()

    def hold(self) -> None:
        """Falls silent. After `release`, the sentence that was cut off starts again."""
        with self._lock:
            self._fade_out()
            self._held = True

    def release(self) -> None:
        self._held = False

    def clear(self) -> None:
        with self._lock:
            self._fade_out()
            for item in self._queue:
                item.samples.cancel()
            self._queue.clear()
            self._held = False

    def pull(self, count: int) -> Samples:
        block = np.zeros(count, dtype=np.float32)
        with self._lock:
            filled = 0
            while filled < count and self._may_play():
                taken = self._queue[0].take(count - filled)
                block[filled : filled + len(taken)] = taken
                filled += len(taken)
                if self._queue[0].finished:
                    self._queue.popleft()
            for alert in self._alerts:
                taken = alert.take(count)
                block[: len(taken)] += taken
            self._alerts = [alert for alert in self._alerts if not alert.finished]
        return np.clip(block * self.volume, -1.0, 1.0, out=block)

    def upcoming(self, count: int) -> Samples:
        """What pulls of `count` samples would give from now on, as far as it is rendered. Nothing is used up."""
        copy = Playlist(self.rate)
        with self._lock:
            copy.volume, copy._held = self.volume, self._held
            copy._alerts = [replace(alert) for alert in self._alerts]
            copy._queue.extend(replace(item) for item in takewhile(lambda item: item.samples.done(), self._queue))
        blocks = [np.zeros(0, np.float32)]
        while copy._alerts or copy._may_play():
            blocks.append(copy.pull(count))
        return np.concatenate(blocks)

    def take_cut(self) -> bool:
        """Whether a sound has been broken off since the last call."""
        with self._lock:
            was_cut, self._was_cut = self._was_cut, False
            return was_cut

    def _may_play(self) -> bool:
        if not self._queue or self._held or not self._queue[0].samples.done():
            return False
        return self._queue[0].played > 0 or not self._alerts

    def _fade_out(self) -> None:
        """A sound that stops dead clicks."""
        if self._queue and self._queue[0].played:
            tail = self._queue[0].take(round(self.rate * _FADE_SECONDS))
            self._alerts.append(_Item(_ready(tail * np.linspace(1, 0, len(tail), dtype=np.float32)), is_speech=False))
            self._queue[0].played, self._was_cut = 0, True


def _ready(samples: Samples) -> Future[Samples]:
    future: Future[Samples] = Future()
    future.set_result(samples)
    return future
