"""Where games and settings are kept."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from voice_host.errors import InputError


def data_folder(chosen: Path | None) -> Path:
    folder = chosen or platformdirs.user_data_path("voice-host", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from error
    return folder


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Keeps other hosts out. The system lets go of the lock if this one is killed."""
    lock = FileLock(folder / "host.lock")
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
