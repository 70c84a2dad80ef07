"""The phases of a dialogue, as a table, and the clock that a phase may have."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field

_LAST_CALL = 10.0
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Traits:
    """One row of a table of phases."""

    leads_to: Set[str]
    question: str | None = None  # in the sentence files
    question_with: Mapping[str | None, str] = field(default_factory=dict)  # in its place, by the kind of real cards
    shown_as: str | None = None  # the phase that programs know it by, if another
    silent: bool = False  # the host speaks only when spoken to
    reading: bool = False  # a secret's owner is meant to be reading it
    between_turns: bool = False  # news of the time limit interrupts nothing
    patience: float = 30  # seconds until its question is asked again; 0 is never
    final: bool = False  # the game is over, unless the table corrects it


# A dialogue begins in the first. The names are stored in the journal.
Phases = Mapping[str, Traits]


@dataclass
class Countdown:
    """Moves only when it is told that time has passed, so none can outlive its phase.

    While `held`, it waits for the host to finish talking. Only an `audible` one sounds its marks.
    """

    total: float
    remaining: float
    audible: bool = False
    held: bool = True

    @classmethod
    def of(cls, seconds: float, *, audible: bool = False, held: bool = True) -> "Countdown | None":
        """Zero seconds mean no clock at all."""
        return cls(seconds, seconds, audible, held) if seconds else None

    def run(self, seconds: float) -> list[str]:
        """Lets time pass, and names the tones that fell due."""
        before, self.remaining = self.remaining, self.remaining - seconds
        if self.remaining < _ROUNDING:
            self.remaining = 0.0
        marks = {self.total / 2: "half_time", _LAST_CALL: "ten_seconds"} if self.audible else {}
        return [tone for mark, tone in sorted(marks.items(), reverse=True) if self.remaining <= mark < before]

    def extend(self, seconds: float) -> None:
        self.total += seconds
        self.remaining = max(self.remaining + seconds, min(self.remaining, 1.0))
