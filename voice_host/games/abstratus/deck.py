"""The words of Abstratus, from a deck's entries."""

from collections.abc import Iterator, Sequence

from voice_host.decks.problems import Problem
from voice_host.games.abstratus.rules.party import ROW
from voice_host.games.abstratus.rules.pieces import LEVELS, Word
from voice_host.resources import DECKS
from voice_host.rules import Entry

BUILT_IN = DECKS / "abstratus.csv"


def make_words(entries: Sequence[Entry]) -> tuple[Word, ...]:
    """Two spellings that differ only in case would be one word to the ear."""
    distinct = {entry.term.text.casefold(): Word(entry.term.text, entry.level) for entry in entries}
    return tuple(distinct.values())


def contents_of(words: Sequence[Word]) -> list[str]:
    """All that is printed on each card, for its number."""
    return [f"{word.level} {word.text}" for word in words]


def small_piles(entries: Sequence[Entry]) -> Iterator[Problem]:
    if not any(entry.level for entry in entries):
        return
    words = make_words(entries)
    for level in LEVELS:
        # A level with no word at all borrows the whole deck.
        size = sum(word.level in (level, None) for word in words) or len(words)
        if size < ROW:
            rows = tuple(entry.row for entry in entries if entry.level == level)
            yield Problem("small_pile", rows, f"Abstratus needs {ROW} words of level {level}, and has {size}.")
