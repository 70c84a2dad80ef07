"""A secret that is on show once more, because its owner has asked for it."""

from dataclasses import dataclass

from voice_host.rules import Id

SHOWN_SECONDS = 6.0


@dataclass
class Reminder:
    owner: Id = ""
    step: int = 0
    until: float = 0.0

    def shown_to(self, step: int, now: float) -> Id | None:
        return self.owner if step == self.step and now < self.until else None
