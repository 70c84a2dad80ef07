"""What the ears know so far about the talk that is going on."""

from dataclasses import dataclass

from voice_host.ears.guesses import Look
from voice_host.language.grammar import Intent

_SHORTEST_WORD = 0.11  # the gate opens for less on a clink, in which Whisper would find an answer


@dataclass
class Talk:
    """A stretch of talk with no real pause in it."""

    earliest: float
    began: float
    last_voice: float
    reported_until: float
    look: Look | None = None
    woke: float | None = None
    intent: Intent | None = None

    @property
    def is_a_blip(self) -> bool:
        return self.last_voice - self.began < _SHORTEST_WORD

    @property
    def looked_until(self) -> float:
        return self.look.end if self.look else self.began

    @property
    def is_all_seen(self) -> bool:
        return self.look is not None and not self.look.cut_off and self.look.end >= self.last_voice
