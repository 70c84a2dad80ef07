"""The journal: every game's set-up and moves, in SQLite. A move is on disk before it is announced."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from voice_host.errors import InputError
from voice_host.games.registry import GAMES
from voice_host.host.game import GameDialogue, restore
from voice_host.host.options import Channel, Equipment, Options, Preferences
from voice_host.host.record import Memory, Record, Result, SavedGame, Unfinished, kind_of
from voice_host.host.scene import Scene
from voice_host.host.table import Table
from voice_host.language.language import Language
from voice_host.rules import IllegalMove
from voice_host.store.journal_file import FILE_NAME, damaged, explaining_errors, open_journal, open_to_read
from voice_host.store.upgrades import upgraded_game

_HIGHEST_NUMBER = 2**63 - 1  # that SQLite can hold
_UNPLAYABLE = (msgspec.MsgspecError, IllegalMove, LookupError, TypeError, ValueError)
_DAYS_AGO = "max(CAST(julianday(date('now', 'localtime')) - julianday(date(begun, 'localtime')) AS INTEGER), 0)"
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class PastGame:
    id: int
    game: str
    begun: datetime
    scene: Scene | None  # None if it cannot be played back


@dataclass(frozen=True)
class _Written:
    """How much of one of this evening's games is on disk."""

    id: int
    moves: int
    terms: int
    moment: str


class Journal(Memory):
    def __init__(self, folder: Path, language: Language, *, read_only: bool = False) -> None:
        self._language = language
        self.path = folder / FILE_NAME
        self._database = open_to_read(self.path) if read_only else open_journal(self.path)
        self._written: dict[int, _Written] = {}
        self._last_saved: int | None = None
        self._sitting = 0

    def unfinished(self) -> SavedGame | None:
        """The last, unless that was begun in the middle of another and nothing has happened in it."""
        with self._reading():
            for id_, _ in self._unfinished_rows():
                if not (game := self._playable(id_)):
                    raise InputError(
                        "The last unfinished game cannot be played back. "
                        f"Drop it with `voice-host history forget {id_}`; the others are not harmed."
                    )
                if not (game.is_untouched and game.interrupted_another):
                    return self._load(id_)
            return next((self._load(id_) for id_, _ in self._unfinished_rows()), None)

    def has_another_unfinished(self) -> bool:
        return any(id_ != self._present for id_, _ in self._unfinished_rows())

    @property
    def _present(self) -> int | None:
        return None if self._last_saved is None else self._written[self._last_saved].id

    def unfinished_games(self, *, but_the_present: bool = False) -> Iterator[Unfinished]:
        for id_, days_ago in self._unfinished_rows():
            if not (but_the_present and id_ == self._present) and (game := self._playable(id_)):
                scores = tuple((score.name, score.points) for score in game.scene().scores)
                yield Unfinished(self._load(id_), days_ago, scores, not game.lineup.solo, game.is_untouched)

    def results(self) -> list[Result]:
        with self._reading(), self._database as database:
            older = database.execute(
                "SELECT game FROM moments WHERE finished AND game NOT IN (SELECT game FROM results)"
            )
            for (id_,) in older.fetchall():
                game = self._playable(id_)
                database.execute("INSERT INTO results VALUES (?, ?)", [id_, game and _json(game.result())])
            rows = database.execute(
                f"SELECT result, {_DAYS_AGO} FROM results JOIN games ON id = results.game"
                " JOIN moments ON id = moments.game WHERE result NOTNULL ORDER BY sitting, id"
            )
            return [replace(msgspec.json.decode(result, type=Result), days_ago=days) for result, days in rows]

    def has(self, number: int) -> bool:
        return bool(self._rows(number))

    def equipment_of(self, saved: SavedGame) -> Equipment | None:
        """An older journal tells only whether real cards were used."""
        house = self._replayed(saved).house
        by_its_cards = Equipment(paper=house.cards is Channel.PAPER, box=house.cards is Channel.BOX)
        return house.equipment or (by_its_cards if house.cards else None)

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

    def past_games(self, number: int | None = None) -> list[PastGame]:
        """All of them, or the one with that number."""
        return [self._past(*row) for row in self._rows(number)]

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
        before, is_same_game = self._written.get(record.number), self._last_saved == record.number
        if before and is_same_game and (before.moves, before.moment) == (len(record.moves), moment):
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
            if not is_same_game:
                (self._sitting,) = database.execute("SELECT coalesce(max(sitting), 0) + 1 FROM moments").fetchone()
            fields = [before.id, moment, bool(record.result), self._sitting]
            database.execute("INSERT OR REPLACE INTO moments VALUES (?, ?, ?, ?)", fields)
            database.execute("DELETE FROM results WHERE game = ?", [before.id])
            if record.result:
                database.execute("INSERT INTO results VALUES (?, ?)", [before.id, _json(record.result)])
        self._written[record.number] = _Written(before.id, len(record.moves), len(record.terms), moment)
        self._last_saved = record.number

    def close(self) -> None:
        self._database.close()

    def _begin(self, record: Record) -> _Written:
        id_ = record.saved_as
        if id_ is None:
            fields = [record.game, _json(record.setup)]
            id_ = self._database.execute("INSERT INTO games (game, setup) VALUES (?, ?)", fields).lastrowid or 0
        else:  # it may have been upgraded, so it is written again whole
            self._database.execute("UPDATE games SET setup = ? WHERE id = ?", [_json(record.setup), id_])
        return _Written(id_, moves=0, terms=0, moment="")

    def _rows(self, number: int | None) -> list[tuple[int, str, str]]:
        which, values = ("", []) if number is None else ("WHERE id = ?", [min(max(number, 0), _HIGHEST_NUMBER)])
        with self._reading():
            return self._database.execute(f"SELECT id, game, begun FROM games {which} ORDER BY id", values).fetchall()

    def _unfinished_rows(self) -> list[tuple[int, int]]:
        with self._reading():
            return self._database.execute(
                f"SELECT id, {_DAYS_AGO} FROM games JOIN moments ON id = moments.game WHERE NOT finished"
                " ORDER BY sitting DESC, id DESC"
            ).fetchall()

    def _past(self, id_: int, game: str, begun: str) -> PastGame:
        played = self._playable(id_)
        scene = replace(played.scene(), recap=played.story() if played.traits.final else ()) if played else None
        return PastGame(id_, game, datetime.fromisoformat(begun).replace(tzinfo=UTC), scene)

    def _playable(self, id_: int) -> GameDialogue | None:
        """One game that cannot be played back must not hide the others. `history` lists it as such."""
        with explaining_errors(self.path):
            try:
                (game := self._replayed(self._load(id_))).scene()
            except _UNPLAYABLE as error:
                _log.warning("Game %d cannot be played back (%s)", id_, type(error).__name__)
                return None
            return game

    def _load(self, id_: int) -> SavedGame:
        game, setup, moment, is_recent = self._database.execute(
            "SELECT games.game, setup, moment, datetime(begun) > datetime('now', '-12 hours')"
            " FROM games JOIN moments ON moments.game = id WHERE id = ?",
            [id_],
        ).fetchone()
        rows = self._database.execute("SELECT kind, fields FROM moves WHERE game = ? ORDER BY number", [id_])
        moves = [(kind, msgspec.json.decode(fields)) for kind, fields in rows]
        saved = SavedGame(id_, game, msgspec.json.decode(setup), moves, msgspec.json.decode(moment))
        return replace(upgraded_game(saved), is_recent=bool(is_recent))

    def _replayed(self, saved: SavedGame) -> GameDialogue:
        return restore(Table(Options(self._language, GAMES, {}), Preferences()), saved)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        with explaining_errors(self.path):
            try:
                yield
            except _UNPLAYABLE as error:
                # The error's own text could quote a secret term.
                raise damaged(self.path, "a game in it cannot be played back") from error


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
