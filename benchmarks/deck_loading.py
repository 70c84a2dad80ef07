"""Times large decks, each in a fresh process: `python -m benchmarks.deck_loading`."""

import csv
import os
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from openpyxl import Workbook

from voice_host.decks.reader import read_deck
from voice_host.games.activity.deck import BUILT_IN
from voice_host.games.activity.rules.pieces import SLOT_MODES

_SIZES = (10_000, 50_000, 100_000)
_LOAD = "import pathlib, sys; from voice_host.decks.reader import read_deck; read_deck(pathlib.Path(sys.argv[1]))"
_HOST = "from voice_host.cli.main import main; main()"


def benchmark(terms: Annotated[list[int] | None, typer.Option(min=1, max=200_000)] = None) -> None:
    """Print processor time and peak memory, Python's start included. `play` ends straight after its first state."""
    print("| Terms | File | Load | `play`, to its first `state` | `deck check` |\n|---|---|---|---|---|")
    with TemporaryDirectory() as folder:
        for count in terms or _SIZES:
            for deck in _write(Path(folder), count):
                play = ["play", "activity", "--text", "--json", "--team", "Red", "--team", "Blue", "--deck", str(deck)]
                figures = (
                    _measure(_LOAD, str(deck)),
                    _measure(_HOST, *play, "--data-dir", f"{deck}.data", expected=b'"choose_card"'),
                    _measure(_HOST, "deck", "check", str(deck), expected=f"{count:,} terms".encode()),
                )
                print(f"| {count:,} | {deck.suffix[1:]} | {' | '.join(figures)} |", flush=True)


def _rows(count: int) -> Iterator[list[str | int]]:
    words = sorted({word for entry in read_deck(BUILT_IN) for word in entry.term.text.split()})
    yield ["term", "variants", "value", "mode", "open"]
    for index, pair in enumerate(random.Random(1).sample(range(len(words) ** 2), count)):
        term = " ".join(words[place] for place in divmod(pair, len(words)))
        variants = "" if index % 4 else f"little {term}"
        yield [term, variants, 3 + index % 3, SLOT_MODES[index // 3 % 3].value, "no" if index % 7 else "yes"]


def _write(folder: Path, count: int) -> tuple[Path, Path]:
    text, packed = folder / f"{count}.csv", folder / f"{count}.xlsx"
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    with text.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        for row in _rows(count):
            writer.writerow(row)
            sheet.append([cell or None for cell in row])
    workbook.save(packed)
    return text, packed


def _measure(code: str, *arguments: str, expected: bytes = b"") -> str:
    # A child's peak memory starts at its parent's, so the figure is asked of the child itself.
    # A workbook is read in a process of its own, whose peak is added.
    figures = "open('/proc/self/status').read(), resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss"
    report = f"import atexit, resource; atexit.register(lambda: print({figures}))"
    before = os.times()
    command = [sys.executable, "-c", f"{report}; {code}", *arguments]
    output = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=True).stdout
    after = os.times()
    if expected not in output:
        raise RuntimeError(f"{arguments} did not print {expected!r}.")
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    kilobytes = int(output.rpartition(b"VmHWM:")[2].split()[0]) + int(output.split()[-1])
    return f"{seconds:.1f} s, {kilobytes / 1024:.0f} MB"


if __name__ == "__main__":
    typer.run(benchmark)
