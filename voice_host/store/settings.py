"""The settings file: one TOML file that the host writes and that people may edit."""

import os
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
import tomli_w

from voice_host.errors import HostError, InputError
from voice_host.host.options import Preferences

FORMAT_VERSION = 1
FILE_NAME = "settings.toml"


@dataclass(frozen=True)
class Settings:
    version: int = FORMAT_VERSION
    table: Preferences = field(default_factory=Preferences)


def load_settings(folder: Path) -> Settings:
    path = folder / FILE_NAME
    try:
        stored = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        if isinstance(version := stored.get("version"), int) and version > FORMAT_VERSION:
            raise InputError(f"{path} was written by a newer voice-host. Upgrade, or use another --data-dir.")
        return msgspec.convert(stored, Settings)
    except FileNotFoundError:
        return Settings()
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise InputError(f"Cannot read the settings in {path}: {error}. Mend the file, or delete it.") from error


def save_settings(folder: Path, settings: Settings) -> None:
    path = folder / FILE_NAME
    draft = path.with_suffix(".part")
    try:
        with draft.open("wb") as file:
            file.write(tomli_w.dumps(_without_none(msgspec.to_builtins(settings))).encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise HostError(
            f"Cannot save the settings in {path}: {error.strerror}. Check that the disk has room."
        ) from error


def _without_none(table: dict[str, object]) -> dict[str, object]:
    """TOML has no null: a missing key stands for it."""
    return {
        key: _without_none(value) if isinstance(value, dict) else value
        for key, value in table.items()
        if value is not None
    }
