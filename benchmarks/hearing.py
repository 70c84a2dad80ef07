"""How well the host hears: `python -m benchmarks.hearing CORPUS`."""

import multiprocessing
import resource
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from benchmarks import figures
from benchmarks.corpus import ENGLISH, Half, read_corpus
from benchmarks.figures import Result
from benchmarks.judges import Outcome, Peer, by_ears
from benchmarks.trials import CONDITIONS, Mixer, Trial
from voice_host.ears.ears import Ears
from voice_host.ears.recognisers.choose import Profile, open_recogniser
from voice_host.errors import HostError, InputError
from voice_host.models.cache import ensure_model


@dataclass(frozen=True)
class Setup:
    corpus: Path
    half: Half
    seed: int
    judge: str
    profile: Profile
    model: Path | None


@cache
def _load(setup: Setup) -> tuple[Mixer, Callable[[Trial], Outcome]]:
    mixer = Mixer(read_corpus(setup.corpus, setup.half), setup.seed)
    ENGLISH.matcher.warm_up()
    if setup.judge == "peer":
        return mixer, Peer(ensure_model("whisper-base")).judge
    name = "vosk" if setup.judge == "vosk" else "whisper"
    recogniser = open_recogniser(name, model=setup.model, profile=setup.profile)
    recogniser.hear(np.zeros(1, np.float32))  # waits for the loading, which is no part of any trial
    return mixer, lambda trial: by_ears(trial, Ears(recogniser, ENGLISH))


def _run(setup: Setup, job: tuple[str, int]) -> Result:
    mixer, judge = _load(setup)
    trial = mixer.trial(*job)
    outcome = judge(trial)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Result(job[0], setup.judge, trial.source, outcome, peak)


def _run_all(setup: Setup, counts: dict[str, int], processes: int) -> list[Result]:
    jobs = [(name, number) for name, count in counts.items() for number in range(count)]
    with ProcessPoolExecutor(processes, multiprocessing.get_context("spawn")) as pool:
        results = pool.map(partial(_run, setup), jobs)
        with typer.progressbar(results, length=len(jobs), label=setup.judge, file=sys.stderr) as progress:
            return list(progress)


def benchmark(
    corpus: Annotated[Path, typer.Argument(help="A folder of recordings with a manifest.tsv.")],
    conditions: Annotated[str, typer.Option(help="Names, split by commas.")] = ",".join(CONDITIONS),
    trials: Annotated[int, typer.Option(min=1, help="Trials for each condition.")] = 300,
    turns: Annotated[int | None, typer.Option(min=1, help="Another number for `talk`, which is slow.")] = None,
    peer_share: Annotated[float, typer.Option(min=0, max=1, help="Of the trials, for stock faster-whisper.")] = 1.0,
    half: Annotated[Half, typer.Option(help="Pick thresholds on the tuning half only.")] = Half.REPORTING,
    profile: Profile = Profile.ACCURATE,
    processes: Annotated[int, typer.Option(min=1)] = 1,
    seed: int = 1,
    model: Annotated[Path | None, typer.Option(help="A Whisper model of your own.")] = None,
    vosk: Annotated[Path | None, typer.Option(help="An English Vosk model, to run beside the others.")] = None,
    plot: Annotated[Path | None, typer.Option(help="Draw recall against false hits, as .png or .svg.")] = None,
) -> None:
    """Run seeded trials through the ears, and print how many were heard, how soon and at what cost."""
    chosen = [name.strip() for name in conditions.split(",")]
    if unknown := [name for name in chosen if name not in CONDITIONS]:
        raise InputError(f"There is no condition '{unknown[0]}'. Choose from {', '.join(CONDITIONS)}.")
    counts = {name: turns if name == "talk" and turns else trials for name in chosen}
    results = []
    for judge, folder, share in (("host", model, 1.0), ("peer", None, peer_share), ("vosk", vosk, float(bool(vosk)))):
        if share:
            shared = {name: round(count * share) for name, count in counts.items()}
            results += _run_all(Setup(corpus, half, seed, judge, profile, folder), shared, processes)
    print(figures.table(results))
    print(f"\nThe {profile} profile, {half} half, seed {seed}. {figures.summary(results)}")
    if plot:
        figures.plot(results, plot)


if __name__ == "__main__":
    try:
        typer.run(benchmark)
    except HostError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_status)
