"""The settings file: one TOML file that people may edit, and in which the host changes only what it was told to."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, fields
from difflib import get_close_matches
from pathlib import Path

import msgspec
import tomlkit
from tomlkit.exceptions import InvalidCharInStringError, InvalidUnicodeValueError, TOMLKitError

from voice_host.errors import InputError
from voice_host.host.options import Preferences
from voice_host.store.private_file import write_private
from voice_host.store.upgrades import BY_NAME, upgraded_settings

FORMAT_VERSION = 2
FILE_NAME = "settings.toml"

_BACKSLASH_HINT = (
    r"In double quotes a backslash is special, so put a Windows path in single ones: 'C:\Games\words.csv'."
)


@dataclass(frozen=True)
class Settings:
    """`options` are defaults for the command line, by the options' names."""

    version: int = FORMAT_VERSION
    options: dict[str, str | int | bool | list[str]] = field(default_factory=dict)
    table: Preferences = field(default_factory=Preferences)


def load_settings(folder: Path) -> Settings:
    path = folder / FILE_NAME
    with _explaining_errors(path):
        given = _read(path).unwrap()
        settings = msgspec.convert(given | {"table": upgraded_settings(given.get("table", {}))}, Settings)
    _check_keys(given, Settings, f"in {path}")
    _check_keys(given.get("table", {}), Preferences, f"under [table] in {path}", BY_NAME)
    for key, value in settings.options.items():
        if isinstance(value, str) and not value.isprintable():
            raise InputError(f"{key!r} under [options] in {path} has a control character. {_BACKSLASH_HINT}")
    return settings


def did_you_mean(key: str, known: Iterable[str]) -> str:
    alike = get_close_matches(key.lower().replace("-", "_"), list(known), 1)
    return f"Did you mean {alike[0]!r}? Mend it, or delete it." if alike else "Mend it, or delete it."


def _check_keys(given: Mapping[str, object], shape: type, place: str, also: Iterable[str] = ()) -> None:
    known = [*(field.name for field in fields(shape)), *also]
    for key in given:
        if key not in known:
            raise InputError(f"{key!r} {place} is no setting. {did_you_mean(key, known)}")


def save_preferences(folder: Path, before: Preferences, after: Preferences) -> None:
    old, new = (msgspec.to_builtins(asdict(preferences)) for preferences in (before, after))
    changes = {name: value for name, value in new.items() if value != old[name]}
    if changes.keys() & {"people", "last_lineup"}:  # what the file had by name is now in these two
        changes |= dict.fromkeys(BY_NAME) | {name: new[name] for name in ("people", "last_lineup")}
    change_settings(folder, "table", changes)


def change_settings(folder: Path, section: str, changes: Mapping[str, object]) -> None:
    """The file is read afresh, so that comments and edits made in the meantime stay. None takes a key out."""
    path = folder / FILE_NAME
    with _explaining_errors(path):
        document = _read(path)
        document["version"] = FORMAT_VERSION
        values = document.setdefault(section, tomlkit.table())
        values.update({name: value for name, value in changes.items() if value is not None})
        for name in [name for name, value in changes.items() if value is None and name in values]:
            del values[name]
    write_private(path, tomlkit.dumps(document).encode())


def _read(path: Path) -> tomlkit.TOMLDocument:
    document = tomlkit.parse(path.read_text(encoding="utf-8-sig") if path.exists() else "")
    if isinstance(version := document.get("version"), int) and version > FORMAT_VERSION:
        raise InputError(f"{path} was written by a newer voice-host. Upgrade, or use another --data-dir.")
    return document


@contextmanager
def _explaining_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (
        OSError,
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        TOMLKitError,
        msgspec.ValidationError,
    ) as error:
        is_an_escape = isinstance(error, InvalidCharInStringError | InvalidUnicodeValueError)
        cure = _BACKSLASH_HINT if is_an_escape else "Mend the file, or delete it."
        raise InputError(f"Cannot read the settings in {path}: {error}. {cure}") from error
