"""Runs the ears. Sound and changes of what to listen for share one queue, so a slow recogniser muddles neither."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from queue import SimpleQueue

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.ears import Ears
from voice_host.ears.pace import Load
from voice_host.host.messages import Fault, Notice
from voice_host.language.listening import Listening, Report, Voiceprint
from voice_host.runtime import watchdog
from voice_host.runtime.watchdog import Health, Part, in_background

_log = logging.getLogger(__name__)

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
        self._late_until = self._hurried_until = 0.0

    @property
    def has_work(self) -> bool:
        return not self._jobs.empty()

    @property
    def hears_talk(self) -> bool:
        return self._ears.hears_talk

    @property
    def backlog(self) -> float:
        return (self._samples_given - self._samples_fed) / EAR_RATE

    def hear(self, block: Samples) -> None:
        self._samples_given += len(block)
        self._jobs.put(lambda: self._feed(block))

    def listen(self, listening: Listening) -> None:
        self._jobs.put(lambda: self._ears.listen(listening))

    def await_settling(self, tag: int, now: float, lag: float = 0.0) -> None:
        """For the ears, `now` comes after `lag` seconds more."""
        self._jobs.put(lambda: self._begin_waiting(tag, now, lag))

    def warm_up(self) -> None:
        self._jobs.put(self._ears.warm_up)

    def wake(self) -> None:
        """Lets a waiting `work` return."""
        self._jobs.put(lambda: None)

    def work(self) -> None:
        """Does one job, and waits for it if need be."""
        self._jobs.get()()

    def _begin_waiting(self, tag: int, now: float, lag: float) -> None:
        # The two clocks are set against each other here, where it decides whether a guess beat the buzzer.
        self._host_time_ahead = now - (self._ears.now + lag)
        self._awaited = (tag, self._ears.now + lag)

    def _feed(self, block: Samples) -> None:
        self._samples_fed += len(block)
        self._keep_up()
        ahead = self._host_time_ahead
        # Silence in place of skipped sound keeps the ears' clock true.
        for report in self._ears.feed_promptly(np.zeros_like(block) if self.backlog > SKIP_BEYOND else block):
            if isinstance(report, Voiceprint):
                self._post(report)
            else:
                self._post(replace(report, began=report.began + ahead, ended=report.ended + ahead))
        if self._awaited and self._ears.settled(self._awaited[1]):
            self._post(Settled(self._awaited[0]))
            self._awaited = None

    def _keep_up(self) -> None:
        now, pace = self._ears.now, self._ears.pace
        if self.backlog > LATE_BEYOND:
            self._late_until = now + _PUNCTUAL_AGAIN_AFTER
        if self.backlog > HURRY_BEYOND:
            if not self._hurried_until:
                self._post(Notice("falling_behind"))
            self._hurried_until = now + _CALM_AGAIN_AFTER
        load = Load.HURRIED if now < self._hurried_until else Load.LATE if now < self._late_until else Load.PUNCTUAL
        if load is not pace.load:
            _log.info("The ears are %.1f s behind, and %s", self.backlog, load.name.lower())
            pace.load = load


class WatchedListener(Part):
    """Stands in for a Listener whose ears may crash or never return. Without ears, nobody is kept waiting for them."""

    name = "recogniser"

    def __init__(
        self,
        load: Callable[[int], Ears],
        post: Callable[[News], None],
        *,
        threaded: bool,
        lag: Callable[[], float] = lambda: 0.0,
    ) -> None:
        self.listening = Listening()
        self._load = load
        self._post = post
        self._threaded = threaded
        self._lag = lag
        self._listener: Listener | None = None
        self._restarts = 0
        self._waited = 0.0
        self._closed = False
        self._handover = threading.RLock()
        self._take_on(load(0))

    @property
    def hears_talk(self) -> bool:
        listener = self._listener
        return listener is not None and listener.hears_talk

    def hear(self, block: Samples) -> None:
        if listener := self._listener:
            listener.hear(block)

    def listen(self, listening: Listening) -> None:
        with self._handover:
            self.listening = listening
            if self._listener:
                self._listener.listen(listening)

    def await_settling(self, tag: int, now: float) -> None:
        if listener := self._listener:
            listener.await_settling(tag, now, self._lag())
        else:
            self._post(Settled(tag))

    def catch_up(self) -> None:
        """Does the waiting work, where there is no thread for it."""
        while (listener := self._listener) and listener.has_work:
            self._work(listener)

    def check(self, seconds: float) -> Health:
        if listener := self._listener:
            self._waited += seconds * listener.has_work
            if self._waited >= watchdog.STUCK_AFTER:
                _log.error("The ears are stuck")
                self._dismiss(listener)
        return Health.WORKING if self._listener else Health.FAILED

    def restart(self) -> None:
        self._restarts += 1
        self._take_on(self._load(self._restarts))

    def close(self) -> None:
        with self._handover:
            self._closed = True
            if self._listener:
                self._dismiss(self._listener)

    def _take_on(self, ears: Ears) -> None:
        """Nothing more is passed on from ears that have been dismissed."""
        listener: Listener = Listener(ears, lambda news: self._post(news) if listener is self._listener else None)
        with self._handover:
            if self._closed or self._listener:
                return
            self._listener, self._waited = listener, 0.0
            listener.listen(self.listening)
        if self._threaded:
            listener.warm_up()  # while the host says hello
            in_background(lambda: self._keep_working(listener), "ears")

    def _keep_working(self, listener: Listener) -> None:
        while listener is self._listener:
            self._work(listener)

    def _work(self, listener: Listener) -> None:
        try:
            listener.work()
        except Exception:
            _log.exception("The ears failed")
            self._dismiss(listener)
        self._waited = 0.0

    def _dismiss(self, listener: Listener) -> None:
        with self._handover:
            if listener is self._listener:
                self._listener = None
        listener.wake()
