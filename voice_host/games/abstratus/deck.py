"""The words of Abstratus, from a deck's entries."""

from collections.abc import Sequence

from voice_host.decks.entries import Entry
from voice_host.games.abstratus.rules.pieces import Word
from voice_host.resources import DECKS

BUILT_IN = DECKS / "abstratus.csv"


def make_words(entries: Sequence[Entry]) -> tuple[Word, ...]:
    """Two spellings that differ only in case would be one word to the ear."""
    distinct = {entry.term.text.casefold(): Word(entry.term.text, entry.level) for entry in entries}
    return tuple(distinct.values())


def contents_of(words: Sequence[Word]) -> list[str]:
    """All that is printed on each card, for its number."""
    return [f"{word.level} {word.text}" for word in words]
