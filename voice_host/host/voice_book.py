"""The voices that the host knows this evening."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from voice_host.rules import Id
from voice_host.voices import Print

Lesson = tuple[Id, Print]  # a guess, and who the table said had made it
_MOST_LESSONS = 12  # for one player; the latest count
_MOST_PRINTS = 40


@dataclass
class VoiceBook:
    """It goes to disk only while it `is_kept`, and then with its owners' `names`."""

    introduced: dict[Id, tuple[Print, ...]] = field(default_factory=dict)
    is_kept: bool = False
    names: dict[Id, str] = field(default_factory=dict)

    def of(self, players: Iterable[Id], lessons: Sequence[Lesson]) -> dict[Id, tuple[Print, ...]]:
        """A lesson alone makes nobody known: that takes an introduction."""

        def prints(player: Id) -> tuple[Print, ...]:
            learnt = [heard for who, heard in lessons if who == player]
            return (*self.introduced[player], *learnt[-_MOST_LESSONS:])[:_MOST_PRINTS]

        return {player: prints(player) for player in players if player in self.introduced}
