"""The encryption keys of ESPHome devices, by their addresses."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from voice_host.store.private_file import delete, read_versioned, write_private

FORMAT_VERSION = 1
FILE_NAME = "devices.json"


@dataclass(frozen=True)
class _Stored:
    version: int
    keys: dict[str, str]


def device_keys(folder: Path) -> dict[str, str]:
    stored = read_versioned(folder / FILE_NAME, _Stored, FORMAT_VERSION, "voice-host forget --devices")
    return stored.keys if stored else {}


def keep_key(folder: Path, address: str, key: str | None) -> None:
    """None is for a device that no longer has one."""
    keys = {each: its for each, its in (device_keys(folder) | {address: key}).items() if its}
    write_private(folder / FILE_NAME, msgspec.json.encode(_Stored(FORMAT_VERSION, keys)))


def delete_keys(folder: Path) -> bool:
    return delete(folder / FILE_NAME)
