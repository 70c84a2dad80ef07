"""Reads a deck file: a CSV table with a `term` column, or a plain list with one term a line."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from voice_host.decks.entries import Entry
from voice_host.decks.layouts import rows
from voice_host.decks.text_files import read_text
from voice_host.errors import InputError
from voice_host.games.terms import Term


def read_deck(path: Path) -> list[Entry]:
    """The file's entries, in order. A repeated term keeps its first row, and gains the variants of the others."""
    entries: dict[str, Entry] = {}
    variants: dict[str, list[str]] = defaultdict(list)
    for row in rows(path, read_text(path)):
        entry = row.entry()
        entries.setdefault(entry.term.text, entry)
        variants[entry.term.text] += entry.term.variants
    if not entries:
        raise InputError(f"The deck {path} has no terms. Write one term a line, or fill a column named 'term'.")
    return [replace(entry, term=Term(text, tuple(dict.fromkeys(variants[text])))) for text, entry in entries.items()]
