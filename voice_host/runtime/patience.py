"""When to call a part stuck, and when to stop replacing it."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

# Waiting is counted in ticks, not by the clock, so that a busy or sleeping computer is not taken for a fault.
TICK_SECONDS = 0.5
_MOST_FAILURES = 3
_FORGIVEN_AFTER = 600.0

Result = TypeVar("Result")


class Strikes:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._times: list[float] = []

    def one_too_many(self) -> bool:
        """Counts a failure."""
        now = self._clock()
        self._times = [*(then for then in self._times if now - then < _FORGIVEN_AFTER), now]
        return len(self._times) >= _MOST_FAILURES


def in_background(work: Callable[[], Result], name: str) -> Future[Result]:
    """Not an executor, whose threads the interpreter waits for at exit, stuck or not."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, name=name, daemon=True).start()
    return future
