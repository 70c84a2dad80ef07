"""What is in the box: the board, the cards and the sides that play."""

from dataclasses import dataclass
from enum import StrEnum

from voice_host.rules import IllegalMove, Side, Term

START = 0
FINISH = 49
VALUES = (3, 4, 5)
TEAM_COUNTS = range(2, 5)
BONUSES = range(-2, 3)


class Mode(StrEnum):
    DRAW = "draw"
    EXPLAIN = "explain"
    MIME = "mime"


SLOT_MODES = (Mode.DRAW, Mode.EXPLAIN, Mode.MIME) * 2


@dataclass(frozen=True, slots=True)
class Task:
    """One of a card's six lines. A red one makes an open round."""

    term: Term
    mode: Mode
    red: bool = False


@dataclass(frozen=True, slots=True)
class Card:
    value: int
    tasks: tuple[Task, ...]


@dataclass(frozen=True)
class Board:
    """`track` holds the slot of each space from 1 to 48, and `colours` names the six slots."""

    colours: tuple[str, ...]
    track: tuple[int, ...]

    def slot_at(self, space: int) -> int | None:
        return self.track[space - 1] if START < space < FINISH else None


@dataclass(frozen=True)
class Setup:
    """All that is fixed before the first turn. `solo` is the game for three players."""

    sides: tuple[Side, ...]
    board: Board
    cards: tuple[Card, ...]
    seed: int = 0
    solo: bool = False
    bonus: int = 0
    seen: tuple[str, ...] = ()  # the terms of earlier evenings, oldest first

    def __post_init__(self) -> None:
        check_sides(self.sides, self.solo)
        if self.bonus not in BONUSES:
            raise IllegalMove("bonus")


def check_sides(sides: tuple[Side, ...], solo: bool) -> None:
    if solo and len(sides) != 3:
        raise IllegalMove("three_players")
    if len(sides) not in TEAM_COUNTS:
        raise IllegalMove("team_count")
    if any(len(side.players) == 1 for side in sides):
        raise IllegalMove("team_size")
