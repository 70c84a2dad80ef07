"""Fits the weights that turn Whisper's surprise into doubt: `python -m benchmarks.calibrate CORPUS`."""

import math
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import numpy as np
import tomlkit
import typer
from sklearn.linear_model import LogisticRegression

from benchmarks.corpus import ENGLISH, Half, read_corpus
from benchmarks.drills import Drills
from benchmarks.trials import Trial, says
from voice_host.ears.ears import Ears
from voice_host.ears.recognisers.calibration import WEIGHTS_FILE, Evidence
from voice_host.ears.recognisers.choose import Profile, open_recogniser
from voice_host.ears.recognisers.whisper import Whisper
from voice_host.language.listening import Listening
from voice_host.rules import Term

Example = tuple[list[Evidence], bool]
_HOPELESS = 0.0  # nats of surprise beyond a phrase's rarity
_HEADING = "# Written by `python -m benchmarks.calibrate`, from the tuning half of the recordings.\n\n"


def gather(whisper: Whisper, trial: Trial) -> list[Evidence]:
    """Both models' evidence from each look that came near the term. Nothing counts, so that the looks go on."""
    gathered = []

    def note(evidence: Evidence) -> float:
        if not says(evidence.phrase, trial.term or ""):
            return math.inf
        if evidence.second is not None:
            gathered.append(evidence)
            return math.inf
        return 0.0 if (evidence.first - evidence.rarity)[:-1].sum() < _HOPELESS else math.inf

    whisper.weigh = note
    ears = Ears(whisper, ENGLISH)
    ears.listen(Listening(term=Term(trial.term or "")))
    ears.feed(trial.sound)
    ears.flush()
    return gathered


def fit(examples: Sequence[Example]) -> dict[str, float]:
    """A trial is decided by its best look, which depends on the weights. So the two are found in turn."""
    names = list(examples[0][0][0].features())
    looks = [np.array([list(evidence.features().values()) for evidence in trial]) for trial, _ in examples]
    weights = -np.array([name.endswith("_all") for name in names], dtype=float)
    for _ in range(4):
        best = [rows[np.argmax(rows @ weights)] for rows in looks]
        regression = LogisticRegression(C=1.0, max_iter=1000).fit(best, [was_said for _, was_said in examples])
        weights = regression.coef_[0] + regression.intercept_ * np.array([name == "bias" for name in names])
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def write_weights(examples: Sequence[Example]) -> None:
    examples = [example for example in examples if example[0]]
    alone = [([replace(evidence, second=None) for evidence in trial], was_said) for trial, was_said in examples]
    WEIGHTS_FILE.write_text(_HEADING + tomlkit.dumps({"one_model": fit(alone), "two_models": fit(examples)}))


def calibrate(corpus: Path, trials: Annotated[int, typer.Option(min=100)] = 1000) -> None:
    whisper = open_recogniser("whisper", profile=Profile.ACCURATE)
    assert isinstance(whisper, Whisper)
    drills = Drills(read_corpus(corpus, Half.TUNING))
    with typer.progressbar(map(drills.drill, range(trials)), length=trials, file=sys.stderr) as progress:
        write_weights([(gather(whisper, trial), was_said) for trial, was_said in progress])


if __name__ == "__main__":
    typer.run(calibrate)
