"""The links and the join code of `voice-host serve`, which bookmarks and open pages rely on."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from voice_host.host.options import Links
from voice_host.store import journal_file
from voice_host.store.private_file import delete, read_versioned, write_private

FORMAT_VERSION = 1
FILE_NAME = "links.json"


@dataclass(frozen=True)
class _Stored:
    version: int
    links: Links


def load_links(folder: Path) -> Links | None:
    stored = read_versioned(folder / FILE_NAME, _Stored, FORMAT_VERSION, "voice-host forget --links")
    return stored.links if stored else None


def save_links(folder: Path, links: Links) -> None:
    write_private(folder / FILE_NAME, msgspec.json.encode(_Stored(FORMAT_VERSION, links)))


def delete_links(folder: Path) -> None:
    """Delete the links wherever they are kept: each saved game has its own, for `play --resume`."""
    delete(folder / FILE_NAME)
    if (journal := folder / journal_file.FILE_NAME).exists():
        journal_file.erase_links(journal)
