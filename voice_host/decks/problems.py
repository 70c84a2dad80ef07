"""Finds what would spoil a game in a deck that loads: duplicates, clashing variants and too few terms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from voice_host.decks.cells import quote
from voice_host.language.matching.keys import key_maker
from voice_host.language.matching.phrases import Analyser
from voice_host.limits import collector_paused
from voice_host.rules import Entry

_TURNS_IN_AN_EVENING = 60


@dataclass(frozen=True, slots=True)
class Problem:
    kind: Literal["duplicate", "clash", "small_pile", "short", "unheard"]
    rows: tuple[int, ...]
    message: str


def find_shortage(entries: Sequence[Entry]) -> list[Problem]:
    count = len({entry.term.text for entry in entries})
    if count >= _TURNS_IN_AN_EVENING:
        return []
    lasts = f"at a term a turn it lasts {count} turn{'s' * (count != 1)}, and then starts again"
    return [Problem("short", (), f"The list is short: {lasts}. Add terms, or mix it with a pack by --pack NAME.")]


@collector_paused()
def find_collisions(analyser: Analyser, entries: Sequence[Entry]) -> list[Problem]:
    """Takes the entries before repeats are merged."""
    return list(_collisions(analyser, entries))


def _collisions(analyser: Analyser, entries: Sequence[Entry]) -> Iterator[Problem]:
    """Each text is looked up by its keys, and reported against the first that had one of them."""
    keys_of = key_maker(analyser)
    owners: dict[str, tuple[Entry, str]] = {}
    original: dict[int, int] = {}  # by row: the row that it repeats, or itself
    for entry in entries:
        keys = keys_of(entry.term.text)
        first = next((owners[key][0] for key in keys if key in owners), entry)
        original[entry.row] = original.get(first.row, entry.row)
        if first is not entry:
            message = f"{quote(entry.term.text)} repeats {quote(first.term.text)}."
            yield Problem("duplicate", (first.row, entry.row), message)
        for key in keys:
            owners.setdefault(key, (entry, entry.term.text))
    for entry in entries:
        for variant in entry.term.variants:
            found = [owners.setdefault(key, (entry, variant)) for key in keys_of(variant)]
            if rival := next((one for one in found if original[one[0].row] != original[entry.row]), None):
                yield _clash(entry, variant, *rival)


def _clash(entry: Entry, variant: str, other: Entry, form: str) -> Problem:
    role = "the term" if form == other.term.text else "a variant of"
    message = f"{quote(variant)}, a variant of {quote(entry.term.text)}, is also {role} {quote(other.term.text)}."
    return Problem("clash", tuple(sorted((other.row, entry.row))), message)
