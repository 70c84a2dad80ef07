"""What the same guesses cost the host and the stock recognisers, start included: `python -m benchmarks.cost CORPUS`."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import soundfile
import typer

from rigs.speech.corpus import Half, read_corpus
from rigs.speech.peers import PEERS
from rigs.speech.trials import Mixer
from voice_host.audio.samples import EAR_RATE


def _cost(*arguments: object) -> str:
    process = subprocess.Popen([sys.executable, "-m", *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments[0]} failed.")
    return f"{usage.ru_utime + usage.ru_stime:.1f} s of processor time, {usage.ru_maxrss / 1000:.0f} MB"


def benchmark(corpus: Path, trials: int = 40) -> None:
    """Each is a process of its own, on one thread, that gets `table` trials as files."""
    mixer = Mixer(read_corpus(corpus, Half.REPORTING), 1)
    with TemporaryDirectory() as folder:
        recordings, listed = [Path(folder, f"{number}.wav") for number in range(trials)], Path(folder, "trials.jsonl")
        with listed.open("w") as file:
            for number, path in enumerate(recordings):
                soundfile.write(path, (trial := mixer.trial("table", number)).sound, EAR_RATE)
                print(json.dumps({"id": number, "term": trial.term, "audio": path.name}), file=file)
        for profile in ("auto", "light"):
            print(f"The host, {profile}:", _cost("voice_host", "judge", "--trials", listed, "--profile", profile))
        for name in PEERS:
            print(f"{name}:", _cost("rigs.speech.peers", name, *recordings))


if __name__ == "__main__":
    typer.run(benchmark)
