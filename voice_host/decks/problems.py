"""Finds what would spoil a game in a deck that loads: duplicates, clashing variants and short piles."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice, product
from typing import Literal

from voice_host.decks.cells import quote
from voice_host.decks.entries import Entry, collector_paused
from voice_host.games.abstratus.deck import make_words
from voice_host.games.abstratus.rules.party import ROW
from voice_host.games.abstratus.rules.pieces import LEVELS
from voice_host.language.matching.normalise import starts_with_article, tokens
from voice_host.language.matching.word_forms import forms_of

_MOST_KEYS = 16  # of one text; the usual readings come first
# A long number is compared by its digits, since spelling each one out would take most of the time.
_LONG_NUMBER = re.compile("([0-9]{5,})")

Choices = tuple[tuple[str, ...], ...]  # for each word, what it may stand for


@dataclass(frozen=True, slots=True)
class Problem:
    kind: Literal["duplicate", "clash", "small_pile", "unheard"]
    rows: tuple[int, ...]
    message: str


@collector_paused()
def find_problems(entries: Sequence[Entry]) -> list[Problem]:
    """Takes the entries before repeats are merged."""
    return [*_collisions(entries), *_small_piles(entries)]


def _collisions(entries: Sequence[Entry]) -> Iterator[Problem]:
    """Each text is looked up by its keys, and reported against the first that had one of them."""
    choices = cache(_choices)
    owners: dict[str, tuple[Entry, str]] = {}
    original: dict[int, int] = {}  # by row: the row that it repeats, or itself
    for entry in entries:
        keys = _keys(entry.term.text, choices)
        first = next((owners[key][0] for key in keys if key in owners), entry)
        original[entry.row] = original.get(first.row, entry.row)
        if first is not entry:
            message = f"{quote(entry.term.text)} repeats {quote(first.term.text)}."
            yield Problem("duplicate", (first.row, entry.row), message)
        for key in keys:
            owners.setdefault(key, (entry, entry.term.text))
    for entry in entries:
        for variant in entry.term.variants:
            found = [owners.setdefault(key, (entry, variant)) for key in _keys(variant, choices)]
            if rival := next((one for one in found if original[one[0].row] != original[entry.row]), None):
                yield _clash(entry, variant, *rival)


def _clash(entry: Entry, variant: str, other: Entry, form: str) -> Problem:
    role = "the term" if form == other.term.text else "a variant of"
    message = f"{quote(variant)}, a variant of {quote(entry.term.text)}, is also {role} {quote(other.term.text)}."
    return Problem("clash", tuple(sorted((other.row, entry.row))), message)


def _keys(text: str, choices: Callable[[str], Choices]) -> list[str]:
    """Two texts are one answer if they share a key."""
    pieces = _LONG_NUMBER.sub(r" \1 ", text).split()[starts_with_article(text) :]
    words = [word for piece in pieces for word in choices(piece)]
    return [key or text for key in map("".join, islice(product(*words), _MOST_KEYS))]


def _choices(piece: str) -> Choices:
    if _LONG_NUMBER.fullmatch(piece):
        return ((piece,),)
    words = [(piece.lower(),)] if piece.isascii() and piece.isalpha() else [one.readings for one in tokens(piece)]
    return tuple(
        tuple(form.replace(" ", "") for one in readings for form in ((one,) if " " in one else forms_of(one)))
        for readings in words
    )


def _small_piles(entries: Sequence[Entry]) -> Iterator[Problem]:
    if not any(entry.level for entry in entries):
        return
    words = make_words(entries)
    for level in LEVELS:
        # A level with no word at all borrows the whole deck.
        size = sum(word.level in (level, None) for word in words) or len(words)
        if size < ROW:
            rows = tuple(entry.row for entry in entries if entry.level == level)
            yield Problem("small_pile", rows, f"Abstratus needs {ROW} words of level {level}, and has {size}.")
