"""Runs the ears. Sound and changes of what to listen for share one queue, so a slow recogniser muddles neither."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from queue import SimpleQueue

from voice_host.audio.samples import Samples
from voice_host.ears.ears import Ears
from voice_host.language.listening import Listening, Report


@dataclass(frozen=True)
class Settled:
    tag: int


class Listener:
    """`work` belongs to one thread; the other methods may be called from any. `now` is the host's time."""

    def __init__(self, ears: Ears, post: Callable[[Report | Settled], None]) -> None:
        self._ears = ears
        self._post = post
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._host_time_ahead = 0.0
        self._awaited: tuple[int, float] | None = None

    @property
    def has_work(self) -> bool:
        return not self._jobs.empty()

    def hear(self, block: Samples) -> None:
        self._jobs.put(lambda: self._feed(block))

    def listen(self, listening: Listening) -> None:
        self._jobs.put(lambda: self._ears.listen(listening))

    def await_settling(self, tag: int, now: float) -> None:
        self._jobs.put(lambda: self._begin_waiting(tag, now))

    def work(self) -> None:
        """Does one job, and waits for it if need be."""
        self._jobs.get()()

    def _begin_waiting(self, tag: int, now: float) -> None:
        # The two clocks are set against each other here, where it decides whether a guess beat the buzzer.
        self._host_time_ahead = now - self._ears.now
        self._awaited = (tag, self._ears.now)

    def _feed(self, block: Samples) -> None:
        ahead = self._host_time_ahead
        for report in self._ears.feed(block):
            self._post(replace(report, began=report.began + ahead, ended=report.ended + ahead))
        if self._awaited and self._ears.settled(self._awaited[1]):
            self._post(Settled(self._awaited[0]))
            self._awaited = None
