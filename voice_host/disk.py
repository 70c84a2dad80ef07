"""Makes what was written outlast a power cut."""

import logging
import os
import sqlite3
import sys
from typing import BinaryIO

_log = logging.getLogger(__name__)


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
