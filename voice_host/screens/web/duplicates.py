"""When somebody calls for more time, two people reach for their phones. That is one request."""

import time
from collections.abc import Callable, Hashable

AT_ONCE_SECONDS = 2.0


class DuplicateTaps:
    """Tells which taps only repeat what another page has just asked for."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._latest: dict[str, tuple[Hashable, float]] = {}

    def is_duplicate(self, command: str, page: Hashable) -> bool:
        """Whether another page has just given the command. A page that repeats itself means it."""
        now = self._now()
        self._latest = {text: given for text, given in self._latest.items() if now - given[1] < AT_ONCE_SECONDS}
        if command in self._latest and self._latest[command][0] != page:
            return True
        self._latest[command] = page, now
        return False
