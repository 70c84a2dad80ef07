"""How well the host hears: `python -m benchmarks.hearing CORPUS WIDE REAL`."""

import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Annotated

import typer

from rigs.speech import figures
from rigs.speech.corpus import ENGLISH, Half
from rigs.speech.figures import Result
from rigs.speech.judges import by_ears, by_peer
from rigs.speech.peers import PEERS, Transcriber
from rigs.speech.reuse import Reuse
from rigs.speech.split import Split, read_meetings
from rigs.speech.trials import CONDITIONS as FIRST_CONDITIONS
from rigs.speech.turn_trials import TURN_CONDITIONS, TurnMixer
from rigs.speech.wide_trials import TERMS_A_TURN, WIDE_CONDITIONS
from voice_host.ears.ears import Ears
from voice_host.ears.recognisers.base import Recogniser
from voice_host.ears.recognisers.choose import Profile, open_recogniser
from voice_host.errors import HostError, InputError

CONDITIONS = (*TURN_CONDITIONS, *WIDE_CONDITIONS, *FIRST_CONDITIONS)
TURNS = ("guessing", "short_talk", "real_talk")


@dataclass(frozen=True)
class Setup:
    corpus: Path
    wide: Path
    real: Path
    half: Half
    seed: int
    judge: str
    profile: Profile
    model: Path | None


@cache
def _load(setup: Setup) -> tuple[TurnMixer, Transcriber | Recogniser]:
    mixer = TurnMixer(Split(setup.corpus, setup.wide), read_meetings(setup.real, setup.half), setup.half, setup.seed)
    if setup.judge in PEERS:
        return mixer, PEERS[setup.judge]()
    recogniser = open_recogniser(
        "vosk" if setup.judge == "vosk" else "whisper", model=setup.model, profile=setup.profile
    )
    ENGLISH.understanding.warm_up()
    by_ears(mixer.trial("quiet", 0), Ears(recogniser, ENGLISH))  # what is loaded on first use is no part of any trial
    return mixer, recogniser


def _run(setup: Setup, job: tuple[str, range]) -> list[Result]:
    (mixer, judge), (condition, numbers) = _load(setup), job
    results, reuse = [], None
    for number in numbers:
        trial = mixer.trial(condition, number)
        if callable(judge):
            outcome = by_peer(trial, judge)
        else:
            reuse = reuse if reuse and trial.repeats_sound else Reuse(judge)
            reuse.rewind()
            outcome = by_ears(trial, Ears(reuse, ENGLISH, vad=reuse))
        results.append(Result(condition, setup.judge, trial.source, outcome, timed=not trial.repeats_sound))
    return results


def _run_all(setup: Setup, counts: dict[str, int], processes: int) -> list[Result]:
    """A peer reuses nothing, so it gets one term for each sound."""
    jobs = [
        (name, range(first, first + 1) if alone else range(first, min(first + TERMS_A_TURN, count)))
        for name, count in counts.items()
        for alone in [setup.judge in PEERS and name in TURNS]
        for first in range(0, count * TERMS_A_TURN if alone else count, TERMS_A_TURN)
    ]
    with ProcessPoolExecutor(processes, multiprocessing.get_context("spawn")) as pool:
        done = pool.map(partial(_run, setup), jobs)
        with typer.progressbar(done, length=len(jobs), label=setup.judge, file=sys.stderr) as progress:
            return [result for results in progress for result in results]


def benchmark(
    corpus: Annotated[Path, typer.Argument(help="A folder of recordings with a manifest.tsv.")],
    wide: Annotated[Path, typer.Argument(help="Another, with many words and voices.")],
    real: Annotated[Path, typer.Argument(help="A third, of meetings and crowds.")],
    conditions: Annotated[str, typer.Option(help="Names, split by commas.")] = ",".join(CONDITIONS),
    trials: Annotated[int, typer.Option(min=1, help="Trials for each condition.")] = 300,
    turns: Annotated[int | None, typer.Option(min=1, help="Another number for whole turns, which are slow.")] = None,
    peer_share: Annotated[float, typer.Option(min=0, max=1, help="Of the trials, for each stock recogniser.")] = 1.0,
    half: Annotated[Half, typer.Option(help="Pick thresholds on the tuning half only.")] = Half.REPORTING,
    profile: Profile = Profile.AUTO,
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
    counts = {name: turns if name in (*TURNS, "talk") and turns else trials for name in chosen}
    results = []
    peers = ((name, None, peer_share) for name in PEERS)
    for judge, folder, share in (("host", model, 1.0), *peers, ("vosk", vosk, float(bool(vosk)))):
        if share:
            shared = {name: round(count * share) for name, count in counts.items()}
            results += _run_all(Setup(corpus, wide, real, half, seed, judge, profile, folder), shared, processes)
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
