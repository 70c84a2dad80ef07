"""Writes files whole or not at all, and so that they outlast a power cut."""

import logging
import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_log = logging.getLogger(__name__)


@contextmanager
def replacing(path: Path, draft: Path | None = None) -> Iterator[Path]:
    """Gives a draft to write, which then takes the path's place. A failure leaves an older file as it was."""
    draft = draft or path.parent / f".voice-host-{os.getpid()}.part"
    try:
        yield draft
        draft.replace(path)
    finally:
        with suppress(OSError):  # the first fault is the one to report
            draft.unlink()


def flush_to_disk(file: BinaryIO) -> None:
    """On macOS, fsync only hands the data to the drive, which may keep it in its cache."""
    file.flush()
    if sys.platform == "darwin":
        import fcntl

        try:
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
            return
        except OSError as error:  # network shares do not offer it
            _log.info("F_FULLFSYNC failed, so fsync must do: %s", error)
    os.fsync(file.fileno())


def flush_every_commit(database: sqlite3.Connection) -> None:
    """The same for a database. Only macOS heeds the last two."""
    database.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;")
