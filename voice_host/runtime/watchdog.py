"""Notices a part that has failed, reports it, and restarts it: the ears, the voice and the devices alike."""

import logging
import math
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from enum import Enum, auto
from typing import TypeVar

from voice_host.errors import ModelError
from voice_host.host.messages import Fault

_log = logging.getLogger(__name__)

# Time is counted in ticks, not by the clock, so that a busy or sleeping computer is not taken for a fault.
TICK_SECONDS = 0.5
STUCK_AFTER = 20.0  # for a model that has been given work
STEADY_AFTER = 1.5  # a device that flickers is not yet back
RETRY_AFTER = 2.0
LONGEST_LOAD = 120.0
FORGIVEN_AFTER = 600.0
_MOST_FAILURES = 3

Result = TypeVar("Result")


class Health(Enum):
    WORKING = auto()
    UNSURE = auto()  # no sign of life just now, which is not yet a fault
    FAILED = auto()
    UNPLUGGED = auto()  # a fault that no restart would cure


class Part:
    """A device is tried for ever, since somebody may plug it in. A model that keeps failing is given up, and closed."""

    name: str  # of its lines in the grammar files
    cause = ""  # names other lines, for a part that can tell why it failed
    is_device = False
    resumes_play = False  # after a short fault, without being told to

    def check(self, seconds: float) -> Health:
        """Is given the time since the last check, and must not wait."""
        raise NotImplementedError

    def restart(self) -> None:
        """Has a thread of its own, and may raise anything or never return."""
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError


class Watchdog:
    """Has no clock: one thread calls `check`."""

    def __init__(self, report: Callable[[Fault], None]) -> None:
        self._report = report
        self._watches: dict[str, _Watch] = {}

    def watch(self, part: Part) -> None:
        self._watches[part.name] = _Watch(part, self._report)

    def is_down(self, name: str) -> bool:
        return name in self._watches and self._watches[name].down

    def check(self, seconds: float) -> None:
        for watch in self._watches.values():
            watch.check(seconds)

    def wait_for_restarts(self, seconds: float) -> bool:
        """Tells whether all are over."""
        return not wait([watch.attempt for watch in self._watches.values() if watch.attempt], seconds).not_done


class _Watch:
    def __init__(self, part: Part, report: Callable[[Fault], None]) -> None:
        self.down = False
        self.attempt: Future[None] | None = None
        self._part = part
        self._report = report
        self._given_up = self._is_broken = False
        self._cause = ""
        self._now = self._working_for = 0.0
        self._attempted_at = -math.inf
        self._failed_at: list[float] = []
        self._last_error: type[Exception] | None = None

    def check(self, seconds: float) -> None:
        if self._given_up:
            return
        self._now += seconds
        may_restart = self._may_restart  # first, or a restart that ends just now would be taken to have failed
        health = self._part.check(seconds)
        self._working_for = self._working_for + seconds if health is Health.WORKING else 0.0
        if health is Health.WORKING and self._working_for >= STEADY_AFTER * self._part.is_device:
            self._set_down(False)
        elif health is Health.FAILED and (self._is_broken or (may_restart and self._fails_too_often())):
            self._give_up()
        elif health in (Health.FAILED, Health.UNPLUGGED):
            self._set_down(True)
            if health is Health.FAILED and may_restart:
                self.attempt, self._attempted_at = in_background(self._restart, "restart"), self._now

    @property
    def _may_restart(self) -> bool:
        waited = self._now - self._attempted_at
        if self.attempt and not self.attempt.done():
            return waited >= LONGEST_LOAD and not self._part.is_device
        return waited >= RETRY_AFTER

    def _fails_too_often(self) -> bool:
        """Counts a failure."""
        self._failed_at = [*(then for then in self._failed_at if self._now - then < FORGIVEN_AFTER), self._now]
        return len(self._failed_at) >= _MOST_FAILURES and not self._part.is_device

    def _set_down(self, down: bool) -> None:
        if down != self.down or (down and self._part.cause != self._cause):
            self.down, self._cause, self._last_error = down, self._part.cause, None
            self._report(Fault(self._part.name, not down, self._cause, self._part.resumes_play))

    def _give_up(self) -> None:
        self.down = self._given_up = True
        self.attempt = in_background(self._part.close, "closing")
        name = self._part.name
        self._report(Fault(f"{name}_for_good", cause=f"{name}_broken" if self._is_broken else ""))

    def _restart(self) -> None:
        try:
            self._part.restart()
        except Exception as error:  # whatever it was, the table has been told of the fault
            self._is_broken = isinstance(error, ModelError)
            if type(error) is not self._last_error:  # a device may stay away for days
                _log.exception("The %s could not be restarted", self._part.name)
            self._last_error = type(error)
        else:
            _log.info("The %s was restarted", self._part.name)


def in_background(work: Callable[[], Result], name: str) -> Future[Result]:
    """Not an executor, whose threads the interpreter waits for at exit, stuck or not. A failure is logged."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            _log.exception("The thread %r failed", name)
            future.set_exception(error)

    threading.Thread(target=run, name=name, daemon=True).start()
    return future
