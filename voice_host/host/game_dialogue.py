"""What the dialogues of all games share: beginning, being saved and being restored."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Self

from voice_host.host.dialogue import Dialogue, Table
from voice_host.host.options import Lineup
from voice_host.host.record import SavedGame


class GameDialogue(Dialogue):
    facts_before_play: ClassVar[Mapping[str, object]]  # the game's JSON fields during set-up

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.number = table.games_begun
        table.games_begun += 1

    @staticmethod
    @abstractmethod
    def check_lineup(lineup: Lineup) -> None:
        """Raises IllegalMove if these cannot play the game."""

    @classmethod
    @abstractmethod
    def new(cls, table: Table, lineup: Lineup) -> Self: ...

    @classmethod
    @abstractmethod
    def restore(cls, table: Table, saved: SavedGame) -> Self: ...

    @property
    @abstractmethod
    def lineup(self) -> Lineup: ...

    @abstractmethod
    def recap(self) -> None:
        """Says where a restored game stands, and deals its secrets again."""
