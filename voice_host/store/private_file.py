"""Small files that only their owner may read, and that are never found half written."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec

from voice_host.disk import flush_to_disk, replacing
from voice_host.errors import HostError, InputError

_Stored = TypeVar("_Stored")


@dataclass(frozen=True)
class _Versioned:
    version: int


def read_versioned(path: Path, shape: type[_Stored], version: int, cure: str) -> _Stored | None:
    """`cure` is the command that deletes the file."""
    try:
        data = path.read_bytes()
        if msgspec.json.decode(data, type=_Versioned).version > version:
            raise InputError(f"{path} was written by a newer voice-host. Upgrade, or run `{cure}`.")
        return msgspec.json.decode(data, type=shape)
    except FileNotFoundError:
        return None
    except (OSError, UnicodeError, msgspec.MsgspecError) as error:
        raise InputError(f"Cannot read {path}. Run `{cure}` to start afresh.") from error


def write_private(path: Path, data: bytes) -> None:
    try:
        with replacing(path, path.with_suffix(".part")) as draft:
            draft.unlink(missing_ok=True)  # one that was left behind keeps its own mode
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                file.write(data)
                flush_to_disk(file)
    except OSError as error:
        raise HostError(f"Cannot save {path}: {error.strerror}. Check that the disk has room.") from error


def delete(path: Path) -> bool:
    """Says whether it was there. A draft that was left behind goes too."""
    try:
        path.with_suffix(".part").unlink(missing_ok=True)
        path.unlink()
    except FileNotFoundError:
        return False
    except OSError as error:
        raise HostError(f"Cannot delete {path}: {error.strerror}. Delete it by hand.") from error
    return True
