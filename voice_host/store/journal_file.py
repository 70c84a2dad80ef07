"""Opens the journal's file: checks it, brings it up to the present format, and explains what goes wrong."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from voice_host.disk import flush_every_commit
from voice_host.errors import HostError, InputError

FILE_NAME = "journal.sqlite"

# Step n takes a journal from format n to n + 1. A released step never changes.
_MIGRATIONS = (
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        begun TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        setup TEXT NOT NULL
    );
    CREATE TABLE moves (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        kind TEXT NOT NULL,
        fields TEXT NOT NULL,
        PRIMARY KEY (game, number)
    );
    -- Apart from games, because a moment changes every second and a set-up holds a whole deck.
    CREATE TABLE moments (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        moment TEXT NOT NULL,
        finished INTEGER NOT NULL
    );
    """,
    """
    CREATE TABLE dealt (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        term TEXT NOT NULL,
        PRIMARY KEY (game, number)
    );
    """,
    # Format 3 also has more kinds of move. A game can be returned to, so the newest is not always the last played.
    """
    ALTER TABLE moments ADD COLUMN sitting INTEGER NOT NULL DEFAULT 0;
    """,
    # Format 4 knows people by id. `upgrades.py` converts an older game as it is read.
    "",
    # Format 5 also has more kinds of move. An older game's result is filled in when it is first wanted.
    """
    CREATE TABLE results (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        result TEXT
    );
    """,
)
FORMAT_VERSION = len(_MIGRATIONS)
_NO_LOCKS = "win32-none" if os.name == "nt" else "unix-none"
_CANNOT_WRITE = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_BUSY", "SQLITE_PERM")


def open_to_read(path: Path) -> sqlite3.Connection:
    """Changes nothing, so it works in a read-only folder. It is not checked as a whole, which would read every game."""
    with explaining_errors(path), ExitStack() as unless_sound:
        if path.exists():
            # A reader of a write-ahead log makes files beside it, unless it is told that nobody writes.
            is_at_rest = not path.with_name(f"{path.name}-wal").exists()
            uri = f"{path.absolute().as_uri()}?mode=ro&immutable={is_at_rest:d}"
            database = unless_sound.enter_context(closing(sqlite3.connect(uri, uri=True)))
            if not (is_at_rest or _has_room_for_its_index(database)):
                database = unless_sound.enter_context(closing(sqlite3.connect(f"{uri}&vfs={_NO_LOCKS}", uri=True)))
                database.execute("PRAGMA locking_mode = EXCLUSIVE")  # which keeps the log's index in memory
            if _version(database, path):
                unless_sound.pop_all()
                return database
        return _migrated(sqlite3.connect(":memory:"), 0)


def _has_room_for_its_index(database: sqlite3.Connection) -> bool:
    """Where there is none, no host can be writing either."""
    try:
        database.execute("PRAGMA user_version")
    except sqlite3.OperationalError as error:
        if not error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN")):
            raise
        database.close()
        return False
    return True


def open_journal(path: Path) -> sqlite3.Connection:
    """Open the journal to write. Nothing is written before the file is known to be a sound journal."""
    with suppress(OSError):  # It is there already, or SQLite meets the same fault.
        path.touch(mode=0o600, exist_ok=False)  # SQLite gives the files beside it the same mode.
    with explaining_errors(path), ExitStack() as on_failure:
        database = on_failure.enter_context(closing(sqlite3.connect(path)))
        version = _version(database, path)
        if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise damaged(path, "it fails SQLite's check")
        _migrated(database, version)
        on_failure.pop_all()
    return database


def erase_links(path: Path) -> None:
    """Take the pages' tokens and the join code out of every saved game, and leave no copy in the file."""
    with closing(open_journal(path)) as database, explaining_errors(path):
        with database:
            places = database.execute(
                "SELECT game, fullkey FROM moments, json_tree(moment) WHERE json_valid(moment)"
                " AND fullkey LIKE '%.equipment.links' AND type = 'object'"
            )
            database.executemany(
                "UPDATE moments SET moment = json_set(moment, ?, NULL) WHERE game = ?",
                [(place, game) for game, place in places],
            )
        database.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")


def _migrated(database: sqlite3.Connection, version: int) -> sqlite3.Connection:
    flush_every_commit(database)
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")
    for reached, step in enumerate(_MIGRATIONS[version:], version + 1):
        database.executescript(f"BEGIN; {step} PRAGMA user_version = {reached}; COMMIT;")
    return database


@contextmanager
def explaining_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if not getattr(error, "sqlite_errorname", "").startswith(_CANNOT_WRITE):
            raise damaged(path, str(error)) from error
        raise HostError(
            f"Cannot write to the journal {path}: {error}. All that was announced is saved. "
            "Check that the disk has room and is writable, then go on with --resume."
        ) from error


def damaged(path: Path, cause: str) -> InputError:
    return InputError(f"The journal {path} is damaged: {cause}. It was left as it is. Move it away to start afresh.")


def _version(database: sqlite3.Connection, path: Path) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT_VERSION:
        raise InputError(f"{path} was written by a newer voice-host. Upgrade, or use another --data-dir.")
    if version < 0 or (not version and database.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise damaged(path, "it holds another program's data")
    return version
