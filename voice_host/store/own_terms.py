"""The table's word lists, and the secret terms that have not come up yet."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from voice_host.host.own_terms import GuestTerm, OwnTerms, WordList
from voice_host.store.private_file import delete, read_versioned, write_private

FORMAT_VERSION = 1
FILE_NAME = "lists.json"


@dataclass(frozen=True)
class _Stored:
    version: int
    lists: tuple[WordList, ...]
    secret: tuple[GuestTerm, ...]


def load_own_terms(folder: Path) -> OwnTerms:
    stored = read_versioned(folder / FILE_NAME, _Stored, FORMAT_VERSION, "voice-host forget --lists")
    return OwnTerms(stored.lists, stored.secret) if stored else OwnTerms()


def save_own_terms(folder: Path, own: OwnTerms) -> None:
    write_private(folder / FILE_NAME, msgspec.json.encode(_Stored(FORMAT_VERSION, own.lists, own.secret)))


def delete_own_terms(folder: Path) -> bool:
    return delete(folder / FILE_NAME)
