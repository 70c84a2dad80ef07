"""Reads a deck file: a table or a list, as text, as JSON, as a workbook or as a document."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import charset_normalizer

from voice_host.decks import json_rows, tables, workbooks
from voice_host.decks.cells import MOST_ROWS, DeckFile, Row
from voice_host.language.language import Language
from voice_host.limits import collector_paused
from voice_host.resources import DECKS, GRAMMARS
from voice_host.rules import Entry

MOST_MEGABYTES = 20

_DOCUMENTS = (b"%PDF-", b"{\\rtf", b"\x89PNG", b"\x1f\x8b", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Arguments for charset-normalizer. A few words are too few to judge by their look: it would take "piñata" in
# Windows-1252 for Chinese. With the least sample, the first encoding that fits the bytes wins.
_NARROW: dict[str, Any] = {"cp_isolation": ["utf_8", "utf_16", "utf_32", "cp1252"], "steps": 1, "chunk_size": 1}
# For a file that is full of zeros. Only its look can tell the byte order, if there is no mark.
_WIDE: dict[str, Any] = {"cp_isolation": ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]}
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a]")
_ASIDE = re.compile(r"^(```\w*|[ \t]*// .*)$", re.MULTILINE)  # the fence round a pasted list; a comment in JSON
_LINE_BREAK = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")


def read_deck(path: Path, language: Language | None = None, *, as_printed: bool = False) -> list[Entry]:
    """Reads a file's terms, each once. With no `language`, it is in that of the built-in decks."""
    file = DeckFile(path, (language or _built_in_language()).deck_words)
    return merge_repeats(read_entries(file, as_printed=as_printed))


@cache
def _built_in_language() -> Language:
    return Language(GRAMMARS / DECKS.name)


@collector_paused()
def read_entries(file: DeckFile, *, as_printed: bool = False, most: int = MOST_ROWS) -> list[Entry]:
    """Reads an entry for each term, in order, repeats too."""
    entries = []
    for row in _rows(file):
        entries.append(entry := row.as_printed() if as_printed else row.entry())
        if entry.term.text != row.cells["term"]:
            file.dropped.add("tags or notes in brackets")
        if len(entries) > most:
            raise file.error(f"has more than {most:,} terms. Split it into smaller decks.")
    if not entries:
        raise file.error("has no terms. Write one term a line, or fill a column named 'term'.")
    return entries


def merge_repeats(entries: Iterable[Entry]) -> list[Entry]:
    """Keeps a repeated term's first row, with the variants of them all."""
    first: dict[str, Entry] = {}
    later: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        if first.setdefault(entry.term.text, entry) is not entry:
            later[entry.term.text] += entry.term.variants
    for text, variants in later.items():
        entry = first[text]
        first[text] = replace(
            entry, term=replace(entry.term, variants=tuple(dict.fromkeys((*entry.term.variants, *variants))))
        )
    return list(first.values())


def _rows(file: DeckFile) -> Iterator[Row]:
    data = _read_bytes(file)
    if file.path.suffix.lower() in workbooks.SUFFIXES:
        return tables.workbook_rows(file, workbooks.read_within_limits(file))
    text = _decode(data)
    if data.startswith(_DOCUMENTS) or text is None or _is_binary(text):
        cure = 'Save it as "CSV UTF-8" or as plain text in UTF-8.'
        cure += " A workbook's name must end in .xlsx, .xls or .ods, and a document's in .docx or .odt."
        raise file.error(f"is not a text file. {cure}")
    text = _ASIDE.sub("", _LINE_BREAK.sub("\n", text))
    return json_rows.rows(file, text) if json_rows.is_json(text) else tables.text_rows(file, text)


def _read_bytes(file: DeckFile) -> bytes:
    limit = MOST_MEGABYTES * 1_000_000
    try:
        if file.path.is_dir():
            raise file.error("is a folder. Name a file in it.")
        with file.path.open("rb") as opened:
            data = opened.read(limit + 1)
    except FileNotFoundError:
        raise file.error("does not exist. Check its name and folder.") from None
    except OSError as error:
        raise file.error(f"cannot be read: {error.strerror}. Check its path and permissions.") from None
    if len(data) > limit:
        raise file.error(f"is larger than {MOST_MEGABYTES} MB. Split it into smaller decks.")
    return data


def _decode(data: bytes) -> str | None:
    arguments = _WIDE if data.count(0) > len(data) / 4 else _NARROW
    match = charset_normalizer.from_bytes(data, threshold=10, preemptive_behaviour=False, **arguments).best()
    return None if match is None else str(match)


def _is_binary(text: str) -> bool:
    """A stray control character is cleaned away later; many of them mean that this is no text."""
    return len(_CONTROL.findall(text[:4096])) > max(2, len(text[:4096]) / 25)
