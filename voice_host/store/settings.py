"""The settings file: one TOML file that people may edit, and in which the host changes only what it was told to."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

import msgspec
import tomlkit
from tomlkit.exceptions import TOMLKitError

from voice_host.disk import flush_to_disk
from voice_host.errors import HostError, InputError
from voice_host.host.options import Preferences

FORMAT_VERSION = 1
FILE_NAME = "settings.toml"

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Settings:
    """`options` are defaults for the command line, by the options' names."""

    version: int = FORMAT_VERSION
    options: dict[str, str | int | bool | list[str]] = field(default_factory=dict)
    table: Preferences = field(default_factory=Preferences)


def load_settings(folder: Path) -> Settings:
    path = folder / FILE_NAME
    with _explaining_errors(path):
        return msgspec.convert(_read(path).unwrap(), Settings)


def save_preferences(folder: Path, before: Preferences, after: Preferences) -> None:
    old, new = asdict(before), asdict(after)
    change_settings(folder, "table", {name: value for name, value in new.items() if value != old[name]})


def change_settings(folder: Path, section: str, changes: Mapping[str, object]) -> None:
    """The file is read afresh, so that comments and edits made in the meantime stay."""
    path = folder / FILE_NAME
    with _explaining_errors(path):
        document = _read(path)
        document.setdefault("version", FORMAT_VERSION)
        document.setdefault(section, tomlkit.table()).update(changes)
    draft = path.with_suffix(".part")
    try:
        with draft.open("wb") as file:
            file.write(tomlkit.dumps(document).encode())
            flush_to_disk(file)
        draft.replace(path)
    except OSError as error:
        try:
            draft.unlink(missing_ok=True)
        except OSError:
            _log.warning("The draft of the settings could not be removed.", exc_info=True)
        raise HostError(
            f"Cannot save the settings in {path}: {error.strerror}. Check that the disk has room."
        ) from error


def _read(path: Path) -> tomlkit.TOMLDocument:
    document = tomlkit.parse(path.read_text(encoding="utf-8-sig") if path.exists() else "")
    if isinstance(version := document.get("version"), int) and version > FORMAT_VERSION:
        raise InputError(f"{path} was written by a newer voice-host. Upgrade, or use another --data-dir.")
    return document


@contextmanager
def _explaining_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, TOMLKitError, msgspec.ValidationError) as error:
        raise InputError(f"Cannot read the settings in {path}: {error}. Mend the file, or delete it.") from error
