"""Reads a deck file: a table with a `term` column or a plain list, as text or as a workbook."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from voice_host.decks import layouts
from voice_host.decks.cells import MOST_ROWS, Row
from voice_host.decks.entries import Entry, collector_paused
from voice_host.decks.text_files import decode, read_bytes
from voice_host.errors import InputError
from voice_host.rules import Term

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also the wrapping of an xlsx workbook that has a password


def read_deck(path: Path) -> list[Entry]:
    return merge_repeats(read_entries(path))


@collector_paused()
def read_entries(path: Path) -> list[Entry]:
    """One for each row, in order."""
    entries = []
    for row in _rows(path):
        entries.append(row.entry())
        if len(entries) > MOST_ROWS:
            raise InputError(f"The deck {path} has more than {MOST_ROWS:,} terms. Split it into smaller decks.")
    if not entries:
        raise InputError(f"The deck {path} has no terms. Write one term a line, or fill a column named 'term'.")
    return entries


def merge_repeats(entries: Iterable[Entry]) -> list[Entry]:
    """A repeated term keeps its first row, and gains the variants of the others."""
    first: dict[str, Entry] = {}
    later: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        if first.setdefault(entry.term.text, entry) is not entry:
            later[entry.term.text] += entry.term.variants
    for text, variants in later.items():
        entry = first[text]
        first[text] = replace(entry, term=Term(text, tuple(dict.fromkeys((*entry.term.variants, *variants)))))
    return list(first.values())


def _rows(path: Path) -> Iterator[Row]:
    data = read_bytes(path)
    if data.startswith(_OLD_OFFICE):
        cure = 'Save it as .xlsx with no password, or as "CSV UTF-8".'
        raise InputError(f"The deck {path} is encrypted, or in an old format such as .xls. {cure}")
    if data.startswith(_ZIP):
        # Imported here because openpyxl is slow to load, and most decks are text.
        from voice_host.decks import workbooks

        return workbooks.rows(path, data)
    return layouts.rows(path, decode(path, data))
