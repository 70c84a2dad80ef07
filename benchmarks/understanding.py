"""How well the host understands people's own words: `python -m benchmarks.understanding [--spoken CORPUS]`.

A line is understood if the host ends where the plainest sentence for its label would have brought it.
"""

import random
import time
import zlib
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from rigs.labelled_lines import Result, read_lines, try_line
from rigs.moments import Seat
from rigs.speech.corpus import ENGLISH, Half, read_corpus
from rigs.speech.trials import Mixer
from voice_host.ears.ears import Ears, play_to
from voice_host.ears.recognisers.choose import open_recogniser
from voice_host.voice.synthesised_players import SynthesisedPlayers

LINES = Path(__file__).parent / "lines"


def _by_voice(corpus: Path) -> Callable[[Seat, str], None]:
    mixer, players, recogniser = (
        Mixer(read_corpus(corpus, Half.TUNING), 1),
        SynthesisedPlayers(),
        open_recogniser("whisper"),
    )

    def deliver(seat: Seat, said: str) -> None:
        ears, seed = Ears(recogniser, ENGLISH), zlib.crc32(said.encode()) // 2
        ears.listen(seat.host.listening)
        for report in play_to(ears, mixer.stage(players.say(said, seed), random.Random(seed))):
            seat.heard.append(report.heard)
            seat.session.take_report(report)
            ears.listen(seat.host.listening)

    return deliver


def benchmark(
    lines: Annotated[Path, typer.Option(help="Moments, lines and labels.")] = LINES / "said.tsv",
    half: Annotated[Half | None, typer.Option(help="Tune on the tuning half only. Without it, every line.")] = None,
    spoken: Annotated[Path | None, typer.Option(help="A corpus for rooms and noise: synthesise the lines.")] = None,
    every: Annotated[int, typer.Option(min=1, help="Try only every so many lines.")] = 1,
    show: Annotated[bool, typer.Option("--show", help="List the lines that were not understood at once.")] = False,
) -> None:
    """Print how many lines were understood, and how many led to a wrong action."""
    language = ENGLISH
    language.understanding.warm_up()
    chosen, seconds = [line for line in read_lines(lines) if half in (None, line.half)][::every], []

    def typed(seat: Seat, said: str) -> None:
        started = time.process_time()
        seat.say(said)
        seconds.append(time.process_time() - started)

    deliver, results = _by_voice(spoken) if spoken else typed, {False: Counter[Result](), True: Counter[Result]()}
    for line in chosen:
        result, seat = try_line(language, line, deliver)
        results[line.meant == "chat"][result] += 1
        if show and result is not Result.AT_ONCE:
            print(result, line.moment, line.said, line.meant, *seat.heard, *seat.lines[:2], sep=" ~ ", flush=True)
    for name, counts in (
        ("all", results[False] + results[True]),
        ("for the host", results[False]),
        ("chat", results[True]),
    ):
        at_once, asked, wrong = (counts[result] for result in (Result.AT_ONCE, Result.AFTER_A_QUESTION, Result.WRONG))
        total = max(counts.total(), 1)
        print(
            f"{name}: {counts.total()} lines, {(at_once + asked) / total:.1%} understood, "
            f"{at_once / total:.1%} with no question, {wrong} wrong ({wrong / total:.1%})"
        )
    if seconds:
        print(
            "A reply takes {:.0f} ms in the median, and {:.0f} ms for 95%.".format(
                *np.percentile(seconds, [50, 95]) * 1e3
            )
        )


if __name__ == "__main__":
    typer.run(benchmark)
