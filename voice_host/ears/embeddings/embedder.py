"""Makes a speaker embedding: two summaries of a sound, projected so that voices differ and words and rooms do not."""

from collections.abc import Callable
from functools import cache

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.embeddings import network
from voice_host.ears.embeddings.early_layers import EarlyLayers
from voice_host.models.cache import ensure_model, is_cached
from voice_host.resources import MODELS
from voice_host.voices import Print

ENCODER = "whisper-base"
WEIGHTS_FILE = MODELS / "voices.npz"
SHORTEST = 0.2  # seconds
PARTS = {"encoder": 0.5, "network": 0.5}  # each one's share in the similarity of two embeddings

Embedder = Callable[[Samples], tuple[Print, ...]]


def embeddings_of(sound: Samples) -> tuple[Print, ...]:
    """Gives one embedding, or none if there is too little sound. Without Whisper base, its half is all zeros."""
    if len(sound) < SHORTEST * EAR_RATE or not sound.any():
        return ()
    (layers, weights), voice = _load(), list[float]()
    summaries = (layers.summary(sound) if layers else None, network.summary(weights, sound))
    for (part, share), summary in zip(PARTS.items(), summaries, strict=True):
        centre, projection = weights[f"{part}_centre"], weights[f"{part}_projection"]
        projected = ((centre if summary is None else summary) - centre) @ projection
        voice += (projected * share**0.5 / (np.linalg.norm(projected) or 1)).tolist()
    return (tuple(voice),)


@cache
def _load() -> tuple[EarlyLayers | None, dict[str, network.Floats]]:
    layers = EarlyLayers(ensure_model(ENCODER)) if is_cached(ENCODER) else None
    with np.load(WEIGHTS_FILE) as weights:
        return layers, {name: weights[name].astype(np.float32) for name in weights}
