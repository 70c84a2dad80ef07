"""What the rules of every game are written in."""

from dataclasses import dataclass

Id = str  # of a player or a team; the rules know no names


class IllegalMove(Exception):
    """The rules forbid a move. `reason` is a code, which the host puts into words."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True)
class Side:
    """Whoever can win: a team, whose players need not be named, or a single player."""

    id: Id
    players: tuple[Id, ...] = ()


@dataclass(frozen=True, slots=True)
class Term:
    text: str
    variants: tuple[str, ...] = ()
    picture: str = ""  # an emoji, for a child who cannot read


@dataclass(frozen=True, slots=True)
class Entry:
    """One term of a deck, with whatever its file says about it."""

    term: Term
    value: int | None = None
    mode: str | None = None  # "draw", "explain" or "mime"
    open: bool | None = None  # None only if the file has no such column
    level: int | None = None
    card: str | None = None
    row: int = 0


@dataclass(frozen=True)
class Reseat:
    """A move in any game: these play from now on. A team that is `partly_named` has members with no name, too."""

    sides: tuple[Side, ...]
    partly_named: tuple[Id, ...] = ()


@dataclass(frozen=True)
class Ending:
    """How a game is to end early, and the move that says so. `at` counts seconds of play.

    A last round that is called `by_the_clock` is the host's doing, so it is nothing for the table to take back.
    """

    at: float | None = None
    last_round: bool = False
    now: bool = False
    by_the_clock: bool = False
    next_wins: bool = False  # the next term or round decides it, whatever the score
