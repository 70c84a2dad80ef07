"""The journal: every game's set-up and moves, in SQLite. A move is on disk before it is announced."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from voice_host.games.registry import GAMES
from voice_host.host.dialogue import Table
from voice_host.host.game import GameDialogue, restore
from voice_host.host.options import Options, Preferences
from voice_host.host.record import Memory, Record, SavedGame, kind_of
from voice_host.host.scene import Scene
from voice_host.language.language import Language
from voice_host.rules import IllegalMove
from voice_host.store.journal_file import FILE_NAME, damaged, explaining_errors, open_journal


@dataclass(frozen=True)
class PastGame:
    id: int
    game: str
    begun: datetime
    scene: Scene


@dataclass(frozen=True)
class _Written:
    """How much of one of this evening's games is on disk."""

    number: int
    id: int
    moves: int
    terms: int
    moment: str


class Journal(Memory):
    def __init__(self, folder: Path, language: Language) -> None:
        self._language = language
        self.path = folder / FILE_NAME
        self._database = open_journal(self.path)
        self._written: _Written | None = None

    def unfinished(self) -> SavedGame | None:
        with self._reading():
            (last,) = self._database.execute("SELECT max(game) FROM moments WHERE NOT finished").fetchone()
            if last is None:
                return None
            self._replayed(saved := self._load(last)).scene()
            return saved

    def seen(self, game: str, seed: int) -> Sequence[str]:
        """A seed that was used before sees only what came before that game, so that it deals the same one again."""
        with self._reading():
            rows = self._database.execute(
                "SELECT term FROM dealt JOIN games ON id = dealt.game WHERE games.game = :game AND id < coalesce("
                "(SELECT min(id) FROM games WHERE game = :game AND json_extract(setup, '$.seed') || '' = :seed),"
                " id + 1) ORDER BY id DESC, number DESC",
                {"game": game, "seed": str(seed)},
            )
            return list(dict.fromkeys(term for (term,) in rows))[::-1]

    def past_games(self) -> list[PastGame]:
        with self._reading():
            rows = self._database.execute("SELECT id, game, begun FROM games ORDER BY id").fetchall()
            return [
                PastGame(
                    id_,
                    game,
                    datetime.fromisoformat(begun).replace(tzinfo=UTC),
                    self._replayed(self._load(id_)).scene(),
                )
                for id_, game, begun in rows
            ]

    def forget(self, ids: Sequence[int] | None) -> int:
        """None is all games. Gives the number of games that are gone."""
        with explaining_errors(self.path):
            with self._database as database:
                if ids is None:
                    gone = database.execute("DELETE FROM games").rowcount
                else:
                    gone = database.executemany("DELETE FROM games WHERE id = ?", [(id_,) for id_ in ids]).rowcount
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return gone

    def save(self, record: Record) -> None:
        moment = _json(record.moment)
        before = self._written if self._written and self._written.number == record.number else None
        if before and (before.moves, before.moment) == (len(record.moves), moment):
            return
        with explaining_errors(self.path), self._database as database:
            before = before or self._begin(record)
            moves = list(enumerate(record.moves))[before.moves :]
            database.executemany(
                "INSERT OR REPLACE INTO moves VALUES (?, ?, ?, ?)",
                [(before.id, number, kind_of(type(move)), _json(move)) for number, move in moves],
            )
            database.executemany(
                "INSERT OR REPLACE INTO dealt VALUES (?, ?, ?)",
                [(before.id, number, term) for number, term in enumerate(record.terms)][before.terms :],
            )
            database.execute("INSERT OR REPLACE INTO moments VALUES (?, ?, ?)", [before.id, moment, record.finished])
        self._written = _Written(record.number, before.id, len(record.moves), len(record.terms), moment)

    def close(self) -> None:
        self._database.close()

    def _begin(self, record: Record) -> _Written:
        id_ = record.saved_as
        if id_ is None:
            fields = [record.game, _json(record.setup)]
            id_ = self._database.execute("INSERT INTO games (game, setup) VALUES (?, ?)", fields).lastrowid or 0
        return _Written(record.number, id_, moves=0, terms=0, moment="")

    def _load(self, id_: int) -> SavedGame:
        game, setup, moment = self._database.execute(
            "SELECT games.game, setup, moment FROM games JOIN moments ON moments.game = id WHERE id = ?", [id_]
        ).fetchone()
        rows = self._database.execute("SELECT kind, fields FROM moves WHERE game = ? ORDER BY number", [id_])
        moves = [(kind, msgspec.json.decode(fields)) for kind, fields in rows]
        return SavedGame(id_, game, msgspec.json.decode(setup), moves, msgspec.json.decode(moment))

    def _replayed(self, saved: SavedGame) -> GameDialogue:
        return restore(Table(Options(self._language, GAMES, {}), Preferences()), saved)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        with explaining_errors(self.path):
            try:
                yield
            except (msgspec.MsgspecError, IllegalMove, LookupError, TypeError, ValueError) as error:
                # The error's own text could quote a secret term.
                raise damaged(self.path, "a game in it cannot be played back") from error


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
