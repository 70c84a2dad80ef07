"""What the rules of every game are written in."""

from dataclasses import dataclass


class IllegalMove(Exception):
    """The rules forbid a move. `reason` is a code, which the host puts into words."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True)
class Side:
    """Whoever can win: a team, whose players need not be named, or a single player."""

    name: str
    players: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Term:
    text: str
    variants: tuple[str, ...] = ()
