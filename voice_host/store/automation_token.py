"""The token that home automation shows to the host."""

import secrets
from dataclasses import dataclass
from pathlib import Path

import msgspec

from voice_host.store.private_file import read_versioned, write_private

FORMAT_VERSION = 1
FILE_NAME = "automation.json"
_TOKEN_BYTES = 24


@dataclass(frozen=True)
class _Stored:
    version: int
    token: str


def automation_token(folder: Path, *, new: bool = False) -> str:
    """It is made when it is first asked for."""
    path = folder / FILE_NAME
    stored = None if new else read_versioned(path, _Stored, FORMAT_VERSION, "voice-host token --new")
    if not (stored and stored.token):
        stored = _Stored(FORMAT_VERSION, secrets.token_urlsafe(_TOKEN_BYTES))
        write_private(path, msgspec.json.encode(stored))
    return stored.token
