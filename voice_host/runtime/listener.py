"""Runs the ears. Sound and changes of what to listen for share one queue, so a slow recogniser muddles neither."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from queue import SimpleQueue

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.ears import Ears
from voice_host.host.messages import Fault, Notice
from voice_host.language.listening import Listening, Report

# Seconds of sound waiting to be heard, beyond which the ears are late; hurry; do not hear the oldest at all.
LATE_BEYOND = 0.6
HURRY_BEYOND = 1.5
SKIP_BEYOND = 6.0
_PUNCTUAL_AGAIN_AFTER, _CALM_AGAIN_AFTER = 5.0, 20.0


@dataclass(frozen=True)
class Settled:
    tag: int


News = Report | Settled | Notice | Fault


class Listener:
    """`hear` belongs to one thread and `work` to one; the rest may be called from any. `now` is the host's time."""

    def __init__(self, ears: Ears, post: Callable[[News], None]) -> None:
        self._ears = ears
        self._post = post
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._host_time_ahead = 0.0
        self._awaited: tuple[int, float] | None = None
        self._samples_given = self._samples_fed = 0
        self._late_until = 0.0
        self._hurried_until: float | None = None

    @property
    def has_work(self) -> bool:
        return not self._jobs.empty()

    @property
    def backlog(self) -> float:
        return (self._samples_given - self._samples_fed) / EAR_RATE

    def hear(self, block: Samples) -> None:
        self._samples_given += len(block)
        self._jobs.put(lambda: self._feed(block))

    def listen(self, listening: Listening) -> None:
        self._jobs.put(lambda: self._ears.listen(listening))

    def await_settling(self, tag: int, now: float) -> None:
        self._jobs.put(lambda: self._begin_waiting(tag, now))

    def wake(self) -> None:
        """Lets a waiting `work` return."""
        self._jobs.put(lambda: None)

    def work(self) -> None:
        """Does one job, and waits for it if need be."""
        self._jobs.get()()

    def _begin_waiting(self, tag: int, now: float) -> None:
        # The two clocks are set against each other here, where it decides whether a guess beat the buzzer.
        self._host_time_ahead = now - self._ears.now
        self._awaited = (tag, self._ears.now)

    def _feed(self, block: Samples) -> None:
        self._samples_fed += len(block)
        self._keep_up()
        ahead = self._host_time_ahead
        # Silence in place of skipped sound keeps the ears' clock true.
        for report in self._ears.feed(np.zeros_like(block) if self.backlog > SKIP_BEYOND else block):
            self._post(replace(report, began=report.began + ahead, ended=report.ended + ahead))
        if self._awaited and self._ears.settled(self._awaited[1]):
            self._post(Settled(self._awaited[0]))
            self._awaited = None

    def _keep_up(self) -> None:
        if self.backlog > LATE_BEYOND:
            self._late_until = self._ears.now + _PUNCTUAL_AGAIN_AFTER
        self._ears.pace.late = self._ears.now < self._late_until
        if self.backlog > HURRY_BEYOND:
            if self._hurried_until is None:
                self._post(Notice("falling_behind"))
            self._hurried_until = self._ears.now + _CALM_AGAIN_AFTER
        self._ears.pace.hurried = self._hurried_until is not None and self._ears.now < self._hurried_until
