"""Where games and settings are kept."""

import logging
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from voice_host.errors import InputError

_log = logging.getLogger(__name__)

_OUR_FILES = re.compile(
    r"journal\.sqlite(-wal|-shm|-journal)?|host\.lock|settings\.(toml|part)|certificate\.(pem|part)"
    r"|(automation|devices|links|lists|speakers|voices)\.(json|part)"
)
_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def data_folder(chosen: Path | None) -> Path:
    """Return the data folder, made if need be, with our files in it closed to other users.

    A chosen folder that also holds somebody's own files keeps its mode, as those files do.
    """
    folder = chosen or platformdirs.user_data_path("voice-host", appauthor=False)
    try:
        folder.mkdir(mode=stat.S_IRWXU, parents=True, exist_ok=True)
        ours, is_shared = our_files(folder), folder.stat().st_mode & stat.S_ISVTX
        if not chosen or (len(ours) == len(list(folder.iterdir())) and not is_shared):
            ours.append(folder)
    except OSError as error:
        raise _unusable(folder, error) from error
    for path in ours:
        try:
            if (mode := path.stat().st_mode) & _OTHERS:
                path.chmod(mode & ~_OTHERS)
        except OSError as error:  # a read-only disk can still be read, and play warns by `readable_by_others`
            _log.warning("%s cannot be made private: %s", path.name, error)
    return folder


def readable_by_others(folder: Path) -> bool:
    """Whether our files could not be made private, as on a FAT disk. Windows has no modes, and guards each profile."""
    is_open = os.name == "posix" and folder.stat().st_mode & (stat.S_IXGRP | stat.S_IXOTH)
    return bool(is_open) and any(path.stat().st_mode & _OTHERS for path in our_files(folder))


def our_files(folder: Path) -> list[Path]:
    """A link's target lies elsewhere, and is not ours to change."""
    return [path for path in folder.iterdir() if _OUR_FILES.fullmatch(path.name) and not path.is_symlink()]


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Keeps other hosts out. The system lets go of the lock if this one is killed."""
    lock = FileLock(folder / "host.lock", mode=0o600)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise InputError(f"Another voice-host is using {folder}. Stop it first, or give another --data-dir.") from None
    except OSError as error:
        raise _unusable(folder, error) from error
    try:
        yield
    finally:
        lock.release()


def _unusable(folder: Path, error: OSError) -> InputError:
    return InputError(
        f"Cannot keep games in {folder}: {error.strerror}. Give a folder that you can write to with --data-dir."
    )
