"""A small network made for telling voices apart, fitted by `training/voice_network.py`."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.samples import Samples
from voice_host.ears.recognisers.log_mel import spectra, triangles

BANDS = 80
FLOOR = 1e-4  # of the mean power
# For each layer: the steps that it sees at once, how far apart they are, and how far it moves on.
LAYERS = ((4, 1, 2), (3, 1, 1), (3, 2, 1), (1, 1, 1))

Floats = NDArray[np.float32]


def features(sound: Samples) -> Floats:
    bands = spectra(sound) @ triangles(BANDS).T
    return np.asarray(np.log(bands / (bands.mean() + 1e-20) + FLOOR) / 4, dtype=np.float32)


def summary(weights: Mapping[str, Floats], sound: Samples) -> Floats:
    """The mean and spread of each unit of the last layer."""
    rows = features(sound)
    for number, (taps, apart, stride) in enumerate(LAYERS):
        length = len(rows) - (taps - 1) * apart
        seen = np.concatenate([rows[tap * apart :][:length:stride] for tap in range(taps)], axis=1)
        rows = np.maximum(seen @ weights[f"weight{number}"] + weights[f"bias{number}"], 0)
    return np.concatenate([rows.mean(axis=0), np.sqrt(rows.var(axis=0) + 1e-4)])
