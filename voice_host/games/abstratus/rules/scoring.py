"""The points of a round of Abstratus, and who has won."""

from collections.abc import Sequence
from dataclasses import dataclass

ROUNDS = 4
TARGET = 59
_FEWEST_FOR_TARGET = 5

Matches = tuple[tuple[int, ...], ...]  # for each builder, the other players who matched their word


@dataclass(frozen=True)
class Points:
    guessing: int
    being_guessed: int

    @property
    def total(self) -> int:
        return self.guessing + self.being_guessed


@dataclass(frozen=True)
class Outcome:
    """While a tie is played off, `tied` are the only players who can win."""

    winner: int | None = None
    tied: tuple[int, ...] = ()


def points(matches: Matches) -> tuple[Points, ...]:
    others = len(matches) - 1

    def doubled_if_all(count: int) -> int:
        return 2 * count if count == others else count

    return tuple(
        Points(doubled_if_all(sum(player in guessers for guessers in matches)), doubled_if_all(len(matches[player])))
        for player in range(len(matches))
    )


def outcome(totals_by_round: Sequence[Sequence[int]]) -> Outcome:
    tied: tuple[int, ...] = ()
    for number, totals in enumerate(totals_by_round, 1):
        if tied or number >= ROUNDS or (len(totals) >= _FEWEST_FOR_TARGET and max(totals) >= TARGET):
            contenders = tied or range(len(totals))
            best = max(totals[player] for player in contenders)
            tied = tuple(player for player in contenders if totals[player] == best)
            if len(tied) == 1:
                return Outcome(winner=tied[0])
    return Outcome(tied=tied)
