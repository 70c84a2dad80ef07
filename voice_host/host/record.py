"""A game in the form in which it is saved: its set-up, its moves, and the moment that the conversation has reached."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args

import msgspec


@dataclass(frozen=True)
class Record:
    """Holds a game's own dataclasses. `number` tells apart the games of one evening."""

    game: str
    number: int
    setup: object
    moves: tuple[object, ...]
    moment: object
    finished: bool


@dataclass(frozen=True)
class SavedGame:
    """The same, read back as plain data. Each move comes with its kind."""

    game: str
    setup: object
    moves: Sequence[tuple[str, object]]
    moment: object

    def moves_as(self, union: object) -> list[Any]:
        kinds = {kind_of(move): move for move in get_args(union)}
        return [msgspec.convert(fields, kinds[kind]) for kind, fields in self.moves]


def kind_of(move: type) -> str:
    """The class's name is part of the stored format."""
    return move.__name__
