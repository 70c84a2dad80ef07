"""The secret that a player has to get across."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Term:
    text: str
    variants: tuple[str, ...] = ()
