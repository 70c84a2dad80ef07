"""A clock that moves only when it is told that time has passed, so none can outlive its turn."""

from dataclasses import dataclass

_LAST_CALL = 10.0
_ROUNDING = 1e-9


@dataclass
class Countdown:
    """While `held`, it waits for the host to finish talking. Only an `audible` one sounds its marks."""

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
