"""What the host needs to know of a game, and what the dialogues of all games share."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from voice_host.host.dialogue import Dialogue, Table
from voice_host.host.options import LONGEST_CLOCK, Lineup, TableRules
from voice_host.host.record import Record, SavedGame
from voice_host.language import lines
from voice_host.rules import IllegalMove


class GameDialogue(Dialogue):
    house: TableRules

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.number = table.games_begun
        self.saved_as: int | None = None
        table.games_begun += 1

    @property
    @abstractmethod
    def lineup(self) -> Lineup: ...

    @abstractmethod
    def recap(self) -> None:
        """Says where a restored game stands, and deals its secrets again."""

    @abstractmethod
    def clock_seconds(self) -> float:
        """The length of the main clock, for those whose turn it is."""

    def record_of(self, setup: object, moves: Sequence[object], moment: object, terms: Sequence[str]) -> Record:
        finished = self.phase == "over"
        return Record(self.topic, self.number, setup, tuple(moves), moment, finished, tuple(terms), self.saved_as)

    def retime(self) -> None:
        """Fits a running clock to a change of its length."""
        if self.clock and self.clock.audible and self.clock.remaining:
            if seconds := self.clock_seconds():
                self.clock.extend(seconds - self.clock.total)
            else:
                self.clock = None

    def say_time_left(self) -> None:
        if self.clock and self.clock.audible:
            self.say("host.time_left", time=lines.counted(ceil(self.clock.remaining), "second"))

    def change_time(self, seconds: int, change: int) -> int:
        """Announces the new length, and gives it."""
        if not seconds:
            raise IllegalMove("no_clock")
        if not 0 < seconds + change <= LONGEST_CLOCK:
            raise IllegalMove("clock_limit")
        self.say("new_length", time=lines.counted(seconds + change, "second"))
        return seconds + change


@dataclass(frozen=True)
class Game:
    """`check_lineup` and `new` may raise IllegalMove. The questions are those of set-up, in the sentence files."""

    name: str
    deck: Path
    facts_before_play: Mapping[str, object]  # its JSON fields during set-up
    lineup_question: str
    check_lineup: Callable[[Lineup], None]
    new: Callable[[Table, Lineup], GameDialogue]
    restore: Callable[[Table, SavedGame], GameDialogue]
    variant_question: Callable[[Lineup], str | None] = lambda _: None

    def suits(self, lineup: Lineup) -> bool:
        try:
            self.check_lineup(lineup)
        except IllegalMove:
            return False
        return True
