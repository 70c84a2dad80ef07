"""The tokens in the links, and the short code that stands in for them."""

import secrets
import time
from collections import deque
from collections.abc import Callable

from voice_host.host.options import Links

CODE_DIGITS = 6
MOST_WRONG_CODES = 10
LOCKOUT_SECONDS = 60
_TOKEN_BYTES = 16


class TooManyTries(Exception):
    """No more is taken for now, not even the right code."""


class RateLimit:
    """Allows `most` events in any stretch of so many `seconds`."""

    def __init__(self, most: int, seconds: float = 1, now: Callable[[], float] = time.monotonic) -> None:
        self._seconds, self._now = seconds, now
        self._times: deque[float] = deque(maxlen=most)

    @property
    def is_reached(self) -> bool:
        return len(self._times) == self._times.maxlen and self._now() - self._times[0] < self._seconds

    def admits(self) -> bool:
        """Counts an event, unless it is one too many."""
        if self.is_reached:
            return False
        self._times.append(self._now())
        return True


class CodeCheck:
    """Checks typed codes. Wrong ones are counted for everybody together, since a device can change its address."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._wrong = RateLimit(MOST_WRONG_CODES, LOCKOUT_SECONDS, now)

    def accepts(self, typed: str, code: str) -> bool:
        if self._wrong.is_reached:
            raise TooManyTries
        if not (is_right := is_same("".join(filter(str.isdigit, typed)), code)):
            self._wrong.admits()
        return is_right


class Keys:
    def __init__(self, now: Callable[[], float] = time.monotonic, earlier: Links | None = None) -> None:
        self.table: str = earlier.table if earlier else secrets.token_urlsafe(_TOKEN_BYTES)
        self.player: str = earlier.player if earlier else secrets.token_urlsafe(_TOKEN_BYTES)
        self.code: str = earlier.code if earlier else new_code()
        self._check = CodeCheck(now)

    def accepts_code(self, typed: str) -> bool:
        return self._check.accepts(typed, self.code)


def new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


def is_same(given: str, key: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), key.encode())
