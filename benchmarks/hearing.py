"""How well the host hears: `python -m benchmarks.hearing CORPUS`."""

import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.corpus import Half, read_corpus
from benchmarks.figures import Result, table
from benchmarks.trials import CONDITIONS, Mixer, Trial
from voice_host.audio.samples import EAR_RATE
from voice_host.ears.choose import open_recogniser
from voice_host.ears.ears import Ears
from voice_host.ears.gate import FRAME
from voice_host.ears.recogniser import Recogniser
from voice_host.errors import HostError, InputError
from voice_host.games.terms import Term
from voice_host.language.grammar import Context, understand
from voice_host.language.listening import Guess, Listening, Report
from voice_host.language.matching import Verdict, warm_up


@dataclass(frozen=True)
class Setup:
    corpus: Path
    half: Half
    seed: int
    recogniser: str
    model: Path | None


def run_trial(condition: str, trial: Trial, ears: Ears) -> Result:
    """Feed a trial until something counts, as a turn or a question would end there."""
    context = Context(trial.question)
    ears.listen(Listening(context=context, term=Term(trial.term) if trial.term else None))
    counted: list[Report] = []
    asked = False
    # When the work would be done in real time: a block waits for its own last sample, and for the blocks before it.
    clock = 0.0
    cpu_before = time.process_time()
    for start in range(0, len(trial.sound) + FRAME, FRAME):
        block = trial.sound[start : start + FRAME]
        started = time.perf_counter()
        reports = ears.feed(block) if len(block) else ears.flush()
        clock = max(clock, ears.now) + time.perf_counter() - started
        asked |= any(isinstance(report, Guess) and report.verdict is Verdict.NEAR for report in reports)
        if counted := [report for report in reports if _counts(report, context)]:
            break
    right = bool(counted) and (
        trial.answer is None or understand(counted[0].heard, context) == understand(trial.answer, context)
    )
    delay = clock - trial.word_ends if right and trial.word_ends is not None else None
    cpu = time.process_time() - cpu_before
    seconds = min(ears.now, len(trial.sound) / EAR_RATE)
    return Result(condition, trial.source, right, asked and not counted, delay, cpu, seconds, _peak_megabytes())


def _counts(report: Report, context: Context) -> bool:
    if isinstance(report, Guess):
        return report.verdict is Verdict.HIT
    return report.trusted and context.question is not None


def _peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


@cache
def _load(setup: Setup) -> tuple[Mixer, Recogniser]:
    mixer = Mixer(read_corpus(setup.corpus, setup.half), setup.seed)
    warm_up()
    return mixer, open_recogniser(setup.recogniser, model=setup.model)


def _run(setup: Setup, job: tuple[str, int]) -> Result:
    mixer, recogniser = _load(setup)
    return run_trial(job[0], mixer.trial(*job), Ears(recogniser))


def benchmark(
    corpus: Annotated[Path, typer.Argument(help="A folder of recordings with a manifest.tsv.")],
    conditions: Annotated[str, typer.Option(help="Names, split by commas.")] = ",".join(CONDITIONS),
    trials: Annotated[int, typer.Option(min=1, help="Trials for each condition.")] = 300,
    turns: Annotated[int | None, typer.Option(min=1, help="Another number for `talk`, which is slow.")] = None,
    half: Annotated[Half, typer.Option(help="Pick thresholds on the tuning half only.")] = Half.REPORTING,
    processes: Annotated[int, typer.Option(min=1, help="More than one per idle core inflates the delay.")] = 1,
    seed: int = 1,
    recogniser: str = "whisper",
    model: Annotated[Path | None, typer.Option(help="A model folder of your own.")] = None,
) -> None:
    """Run seeded trials through the ears, and print how many were heard, how soon and at what cost."""
    chosen = [name.strip() for name in conditions.split(",")]
    if unknown := [name for name in chosen if name not in CONDITIONS]:
        raise InputError(f"There is no condition '{unknown[0]}'. Choose from {', '.join(CONDITIONS)}.")
    counts = {name: turns if name == "talk" and turns else trials for name in chosen}
    jobs = [(name, number) for name, count in counts.items() for number in range(count)]
    setup = Setup(corpus, half, seed, recogniser, model)
    with ProcessPoolExecutor(processes, multiprocessing.get_context("spawn")) as pool:
        outcomes = pool.map(partial(_run, setup), jobs)
        with typer.progressbar(outcomes, length=len(jobs), file=sys.stderr) as progress:
            results = list(progress)
    print(table(results))
    print(f"\n{recogniser}, {half} half, seed {seed}. Peak memory {max(one.peak_megabytes for one in results):.0f} MB.")


if __name__ == "__main__":
    try:
        typer.run(benchmark)
    except HostError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_status)
