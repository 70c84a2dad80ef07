"""The journal: every game's set-up and moves, in SQLite. A move is on disk before it is announced."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from voice_host.errors import HostError, InputError
from voice_host.host.record import Record, SavedGame, kind_of

FORMAT_VERSION = 1
FILE_NAME = "journal.sqlite"

_SCHEMA = f"""
BEGIN;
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
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


class Journal:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._game = 0
        self._number: int | None = None  # which of this evening's games `_game` is
        self._moves_saved = 0
        self._moment_saved = ""
        with self._explaining_errors():
            self._database = sqlite3.connect(self.path)
            self._prepare()

    def resume(self) -> SavedGame | None:
        """The last unfinished game, which becomes the evening's first."""
        with self._explaining_errors():
            found = self._database.execute(
                "SELECT id, games.game, setup, moment FROM games JOIN moments ON moments.game = id"
                " WHERE NOT finished ORDER BY id DESC LIMIT 1"
            ).fetchone()
            if not found:
                return None
            self._game, game, setup, moment = found
            rows = self._database.execute("SELECT kind, fields FROM moves WHERE game = ? ORDER BY number", [self._game])
            moves = [(kind, msgspec.json.decode(fields)) for kind, fields in rows]
            self._number, self._moves_saved = 0, len(moves)
            return SavedGame(game, msgspec.json.decode(setup), moves, msgspec.json.decode(moment))

    def save(self, record: Record) -> None:
        moment = _json(record.moment)
        game, saved = (self._game, self._moves_saved) if record.number == self._number else (0, 0)
        if game and saved == len(record.moves) and moment == self._moment_saved:
            return
        with self._explaining_errors(), self._database as database:
            if not game:
                added = database.execute(
                    "INSERT INTO games (game, setup) VALUES (?, ?)", [record.game, _json(record.setup)]
                )
                game = added.lastrowid or 0
            database.executemany(
                "INSERT INTO moves VALUES (?, ?, ?, ?)",
                [(game, at, kind_of(type(move)), _json(move)) for at, move in enumerate(record.moves[saved:], saved)],
            )
            database.execute("INSERT OR REPLACE INTO moments VALUES (?, ?, ?)", [game, moment, record.finished])
        self._game, self._number, self._moves_saved, self._moment_saved = game, record.number, len(record.moves), moment

    def close(self) -> None:
        self._database.close()

    def _prepare(self) -> None:
        (version,) = self._database.execute("PRAGMA user_version").fetchone()
        if version > FORMAT_VERSION:
            raise InputError(f"{self.path} was written by a newer voice-host. Upgrade, or use another --data-dir.")
        self._database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        if version == 0:
            self._database.executescript(_SCHEMA)

    @contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            raise HostError(
                f"Cannot write to the journal {self.path}: {error}. Check that the disk has room and is writable."
            ) from error
        except (sqlite3.DatabaseError, msgspec.DecodeError) as error:
            raise InputError(
                f"The journal {self.path} is damaged: {error}. It was left as it is. Move it away to start afresh."
            ) from error


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
