"""One term of a deck file, with whatever the file says about it; and making very many of them quickly."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from voice_host.rules import Term


@dataclass(frozen=True, slots=True)
class Entry:
    term: Term
    value: int | None = None
    mode: str | None = None  # "draw", "explain" or "mime"
    open: bool | None = None  # None only if the file has no such column
    level: int | None = None
    card: str | None = None
    row: int = 0


@contextmanager
def collector_paused() -> Iterator[None]:
    """The garbage collector would walk a growing deck again and again, and find nothing to free."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
