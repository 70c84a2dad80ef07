"""One term of a deck file, with whatever the file says about it."""

from dataclasses import dataclass

from voice_host.games.terms import Term


@dataclass(frozen=True, slots=True)
class Entry:
    term: Term
    value: int | None = None
    mode: str | None = None  # "draw", "explain" or "mime"
    open: bool | None = None  # None only if the file has no such column
    level: int | None = None
    card: str | None = None
    row: int = 0
