"""Lets a model play an evening a line at a time, and keeps each line with its context and its label.

python -m benchmarks.improvise open FILE &          starts a host; with the same FILE again, a week has passed
python -m benchmarks.improvise say FILE WANTED LINE   WANTED is what a human host would do, or "chat" or "guess"
python -m benchmarks.improvise wait FILE SECONDS
python -m benchmarks.improvise close FILE
python -m benchmarks.improvise rule FILE NUMBER=VERDICT…
"""

import json
import os
import sqlite3
import sys
import zlib
from contextlib import closing
from pathlib import Path
from typing import Any

_STARTS_AT = 18 * 60 + 30  # minutes after midnight
VERDICTS = ("right", "asked", "missed", "silence", "answered", "wrong")


def _host(file: Path) -> None:
    from rigs.evenings import kept
    from voice_host.cli.game_options import read_decks
    from voice_host.games.registry import GAMES
    from voice_host.host.host import Host
    from voice_host.host.messages import Effect, Reveal, Say, Tone
    from voice_host.host.options import Options
    from voice_host.host.secrecy import Viewer
    from voice_host.language.language import Language
    from voice_host.runtime.session import Senses, Session
    from voice_host.screens.base import Screen
    from voice_host.store.keeper import Keeper

    shown: list[str] = []

    class Transcript(Screen):
        viewer = Viewer.PROGRAM

        def perform(self, effect: Effect) -> None:
            match effect:
                case Say(text):
                    shown.append(text)
                case Tone(name):
                    shown.append(f"[{name}]")
                case Reveal(secret):
                    shown.append(f"[secret for {secret.to}: {'; '.join(term.text for term in secret.terms)}]")

    language, rows = Language(), _rows(file)
    seed = zlib.crc32(f"{file.stem}{len(rows)}".encode())
    options = Options(
        language, GAMES, decks=read_decks(None, None, None, language), seed=seed, stays=True, started_at=_STARTS_AT
    )
    if rows:
        _let_a_week_pass(file.with_suffix(".data"))
    with closing(Keeper(file.with_suffix(".data"), language)) as keeper:
        host = Host(options, keeper.preferences, memory=keeper.journal)
        session = Session(host, Senses(), [Transcript()], keeper.save)
        session.start()
        while not host.is_done:
            match json.loads(file.with_suffix(".in").read_text()):
                case ["close"]:
                    host.table.is_closing = True
                case ["wait", seconds]:
                    session.take_wait(float(seconds))
                case ["say", wanted, said]:
                    row = kept(said, wanted, host, rows)
                    session.take_line(said)
                    rows.append(row | {"reply": " ".join(shown)})
                    _save(file, rows)
                    shown.insert(0, f"{len(rows)}:")
            file.with_suffix(".out").write_text(" ".join(shown) + " [the host has ended]" * host.is_done)
            shown.clear()


def _let_a_week_pass(folder: Path) -> None:
    with closing(sqlite3.connect(folder / "journal.sqlite")) as journal, journal:
        journal.execute("UPDATE games SET begun = datetime(begun, '-7 days')")


def _rows(file: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in file.read_text().splitlines()] if file.exists() else []


def _save(file: Path, rows: list[dict[str, Any]]) -> None:
    file.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows))


def main(action: str, name: str, *rest: str) -> None:
    file = Path(name)
    pipes = file.with_suffix(".in"), file.with_suffix(".out")
    if action == "open":
        for pipe in pipes:
            pipe.unlink(missing_ok=True)
            os.mkfifo(pipe)
        try:
            _host(file)
        finally:
            for pipe in pipes:
                pipe.unlink()
    elif action == "rule":
        rows = _rows(file)
        for number, verdict in (ruling.split("=") for ruling in rest):
            rows[int(number) - 1]["verdict"] = VERDICTS[VERDICTS.index(verdict)]
        _save(file, rows)
        print("With no verdict:", *(number for number, row in enumerate(rows, 1) if "verdict" not in row))
    elif not pipes[0].exists():
        sys.exit("No host is open on that file.")
    else:
        pipes[0].write_text(json.dumps([action, *rest]))
        print(pipes[1].read_text())


if __name__ == "__main__":
    main(*sys.argv[1:])
