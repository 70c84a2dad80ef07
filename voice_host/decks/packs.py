"""The built-in packs of terms. Each is a deck file, which is read when it is first needed."""

from collections.abc import Iterable
from functools import cache

from voice_host.decks.reader import read_deck
from voice_host.resources import DECKS
from voice_host.rules import Entry

LANGUAGE = DECKS.name
CLASSIC, YOUNG, OLDER = "classic", "young-children", "older-children"
# What follows the classic pack, when a table that has chosen nothing has used that up.
USUAL = (CLASSIC, "general", "animals", "food", "sport", "travel")
OLDEST_YOUNG_CHILD, OLDEST_CHILD = 7, 12


@cache
def names(game: str) -> tuple[str, ...]:
    own = sorted(path.stem for path in (DECKS / "packs" / game).glob("*.csv"))
    return (CLASSIC, *own) if (DECKS / f"{game}.csv").exists() else ()


def entries(game: str, packs: Iterable[str], *, on_paper: bool = False) -> list[Entry]:
    """Of those that the game has. A term that two of them share comes once."""
    wanted = set(packs)
    found = {entry.term.text: entry for name in names(game) if name in wanted for entry in _read(game, name, on_paper)}
    return list(found.values())


def for_age(years: int) -> str | None:
    return YOUNG if years <= OLDEST_YOUNG_CHILD else OLDER if years <= OLDEST_CHILD else None


@cache
def _read(game: str, name: str, on_paper: bool) -> list[Entry]:
    """A term that is added to a pack goes under unprinted/, or it would change the cards that people have printed."""
    folder = DECKS / "packs" / game
    added = [] if on_paper else [entry for path in folder.glob(f"unprinted/{name}.csv") for entry in read_deck(path)]
    return read_deck(DECKS / f"{game}.csv" if name == CLASSIC else folder / f"{name}.csv") + added
