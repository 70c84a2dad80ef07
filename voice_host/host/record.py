"""A game in the form in which it is saved: its set-up, its moves, and the moment that the conversation has reached."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, get_args

import msgspec

from voice_host.host.people import Lineup
from voice_host.host.tally import Highlights
from voice_host.rules import Id


@dataclass(frozen=True)
class Record:
    """Holds a game's own dataclasses. `number` tells apart the games of one evening.

    `terms` are those dealt so far, in order. `saved_as` is the journal's own number for a game that was restored.
    """

    game: str
    number: int
    setup: object
    moves: tuple[object, ...]
    moment: object
    result: "Result | None"  # once it is over
    terms: tuple[str, ...]
    saved_as: int | None


@dataclass(frozen=True)
class Result:
    """How a game went, in short, so that later evenings need not replay it."""

    game: str
    lineup: Lineup
    highlights: Highlights
    names: dict[Id, str]
    scores: tuple[tuple[str, int], ...] = ()  # by name, the best first
    days_ago: int = 0  # filled in as it is read


@dataclass(frozen=True)
class SavedGame:
    """The same, read back as plain data. Each move comes with its kind."""

    id: int
    game: str
    setup: object
    moves: Sequence[tuple[str, object]]
    moment: object
    is_recent: bool = True  # it was begun this evening

    def moves_as(self, *unions: object) -> list[Any]:
        kinds = {kind_of(move): move for union in unions for move in get_args(union)}
        return [msgspec.convert(fields, kinds[kind]) for kind, fields in self.moves]


@dataclass(frozen=True)
class Unfinished:
    saved: SavedGame
    days_ago: int
    scores: tuple[tuple[str, int], ...]
    has_teams: bool
    is_untouched: bool


class Memory:
    """What the host knows of earlier evenings. This one knows nothing; the journal does."""

    def unfinished(self) -> SavedGame | None:
        return None

    def has_another_unfinished(self) -> bool:
        return False

    def unfinished_games(self, *, but_the_present: bool = False) -> Iterator[Unfinished]:
        """Those that can be gone on with, the latest first."""
        return iter(())

    def results(self) -> Sequence[Result]:
        return ()

    def seen(self, game: str, seed: int) -> Sequence[str]:
        """The terms that have been dealt, oldest first."""
        return ()


def kind_of(move: type) -> str:
    """The class's name is part of the stored format."""
    return move.__name__
