"""Reads a list that a phone has pasted or uploaded, and shows its author what they have added."""

from pathlib import Path
from tempfile import TemporaryDirectory

from voice_host.decks import workbooks
from voice_host.decks.cells import DeckFile
from voice_host.decks.reader import merge_repeats, read_entries
from voice_host.errors import InputError
from voice_host.host.own_terms import LONGEST_LIST, OwnTerms
from voice_host.language.language import Language
from voice_host.rules import Entry, Id

_MOST_SKIPPED = 20


def read(language: Language, data: bytes, file_name: str) -> tuple[list[Entry], dict[str, object]]:
    """The terms, and how they were read. Raises InputError."""
    suffix = next((one for one in workbooks.SUFFIXES if file_name.lower().endswith(one)), "")
    with TemporaryDirectory() as folder:
        (path := Path(folder, f"list{suffix}")).write_bytes(data)
        file = DeckFile(path, language.deck_words, called=language.lines.line("page.your_list"))
        entries = merge_repeats(read_entries(file, most=LONGEST_LIST))
    if not all(language.words(entry.term.text) for entry in entries):
        raise InputError(language.lines.line("refusals.unsayable_term"))
    skipped = [text for _, text in sorted(file.skipped)][:_MOST_SKIPPED]
    terms = [entry.term.text for entry in entries]
    return entries, {"layout": file.layout, "skipped": skipped, "dropped": sorted(file.dropped), "terms": terms}


def of_their_author(own: OwnTerms, seat: Id | None, device: str, name: str) -> list[dict[str, object]]:
    """The secret terms come first, as a list with no name."""
    secret = [term.text for term in own.secret if term.is_shown_to(seat, device, name)]
    lists: list[dict[str, object]] = [
        {"name": one.name, "pack": one.pack, "terms": [entry.term.text for entry in one.entries]}
        for one in own.lists
        if one.is_shown_to(seat, device, name)
    ]
    return [{"name": "", "pack": "", "terms": secret}, *lists] if secret else lists
