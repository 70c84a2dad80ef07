"""The host's tones, for the eyes."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from voice_host.language.lines import Lines

_SHOWN_SECONDS = 4.0
# A tone replaces a shown one of its own rank or lower. How a game ends outranks the guess that ended it.
_RANKS = {"win": 2, "lose": 2, "hit": 1, "buzzer": 1, "foul": 1, "wrong": 1, "last_round": 1}
# After these, whatever was shown is no longer true.
_FRESH_STARTS = ("start", "undo", "redo")


@dataclass(frozen=True)
class Signal:
    """A page shows it when `serial` changes."""

    serial: int = 0
    name: str = ""
    text: str = ""


def sign_for(lines: Lines, tone: str) -> str:
    """Is empty for a tone that carries no news of its own."""
    key = next(filter(lines.has, (f"signs.{tone}", f"tones.{tone}")), None)
    return lines.phrase(key) if key else ""


class SignalLatch:
    """Holds the latest signal. A verdict is not replaced by the lesser tones that follow it."""

    def __init__(self, lines: Lines, now: Callable[[], float] = time.monotonic) -> None:
        self.latest = Signal()
        self._lines = lines
        self._now = now
        self._active_until = 0.0

    @property
    def active(self) -> Signal | None:
        return self.latest if self._now() < self._active_until else None

    def set(self, tone: str) -> None:
        outranked = self.active and _RANKS.get(self.latest.name, 0) > _RANKS.get(tone, 0) and tone not in _FRESH_STARTS
        if (text := sign_for(self._lines, tone)) and not outranked:
            self.latest = Signal(self.latest.serial + 1, tone, text)
            self._active_until = self._now() + _SHOWN_SECONDS
