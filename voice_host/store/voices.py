"""The voice prints of a table that has asked to be remembered."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from voice_host.host.people import Person
from voice_host.host.voice_book import VoiceBook
from voice_host.rules import Id
from voice_host.store.private_file import delete, read_versioned, write_private
from voice_host.voices import MODEL, Print

FORMAT_VERSION = 2
FILE_NAME = "voices.json"


@dataclass(frozen=True)
class _Stored:
    version: int
    model: str
    players: dict[Id, tuple[Print, ...]]  # by name in format 1
    names: dict[Id, str] = field(default_factory=dict)


def load_voices(folder: Path, remembered: Mapping[Id, Person]) -> VoiceBook:
    """Another model's prints mean nothing, so their owners are introduced again."""
    stored = read_versioned(folder / FILE_NAME, _Stored, FORMAT_VERSION, "voice-host forget")
    if not stored or stored.model != MODEL:
        return VoiceBook()
    by_name = {person.name.casefold(): one for one, person in remembered.items()}
    ids = {key: key if key in stored.names else by_name.get(key.casefold(), key) for key in stored.players}
    names = {one: stored.names.get(key, key) for key, one in ids.items()}
    return VoiceBook({ids[key]: prints for key, prints in stored.players.items()}, is_kept=True, names=names)


def save_voices(folder: Path, book: VoiceBook) -> None:
    write_private(folder / FILE_NAME, msgspec.json.encode(_Stored(FORMAT_VERSION, MODEL, book.introduced, book.names)))


def delete_voices(folder: Path) -> bool:
    """Says whether there were any."""
    return delete(folder / FILE_NAME)
