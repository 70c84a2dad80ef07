"""What stops a game for a while: a pause, a question of the host's own, and a part that has failed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from voice_host.language.request import Request


@dataclass(frozen=True)
class Check:
    """The host has asked whether the first of the `requests` was meant. A no brings up the next."""

    requests: tuple[Request, ...]
    asked_at: float


@dataclass(frozen=True)
class Interruptions:
    """A check lies over whatever else is open, and any other answer or request ends it."""

    is_paused: bool = False
    is_stopping: bool = False
    check: Check | None = None
    faults: Mapping[str, str] = field(default_factory=dict)  # each part's cause

    @property
    def question(self) -> str | None:
        return "stopping" if self.is_stopping else "paused" if self.is_paused else None

    @property
    def shown_as(self) -> str | None:
        """The phase that programs see, while the game is stopped."""
        return "confirm" if self.check or self.is_stopping else self.question
