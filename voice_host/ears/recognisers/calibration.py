"""Turns Whisper's surprise at a phrase into the odds against its having been said.

The weights are a logistic regression that `python -m benchmarks.calibrate` fits.
"""

import math
import tomllib
from dataclasses import dataclass
from functools import cache

import numpy as np

from voice_host.ears.recognisers.whisper_model import Nats
from voice_host.resources import MODELS

WEIGHTS_FILE = MODELS / "calibration.toml"
_SHORT = 5  # letters


@dataclass(frozen=True)
class Evidence:
    """Surprise at each token of a phrase, and lastly at the token that follows it.

    `first` is the first model's, with no prompt; `rarity` is the same with nothing to hear; `second` is the larger
    model's. `outright` says that a transcript held the phrase.
    """

    phrase: str
    outright: bool
    first: Nats
    rarity: Nats
    second: Nats | None = None

    def features(self) -> dict[str, float]:
        found = {
            "bias": 1.0,
            "short": float(len(self.phrase) <= _SHORT),  # a short word has many near neighbours
            "outright": float(self.outright),
            "rarity": math.sqrt(min(self.rarity[:-1].sum(), 30)),
            # One clear half of a term must not carry a half that nobody said.
            "worst_against_rarity": float(np.max((self.first - self.rarity)[:-1])),
        }
        for name, surprise in (("first", self.first), ("second", self.second)):
            if surprise is not None:
                found[f"{name}_all"] = math.sqrt(surprise[:-1].sum())
                found[f"{name}_later"] = math.sqrt(surprise[1:-1].sum())
                found[f"{name}_next"] = math.sqrt(surprise[-1])
        return found


def doubt(evidence: Evidence) -> float:
    weights = _weights()["one_model" if evidence.second is None else "two_models"]
    return -sum(weights[name] * value for name, value in evidence.features().items())


@cache
def _weights() -> dict[str, dict[str, float]]:
    return tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
