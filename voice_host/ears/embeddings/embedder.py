"""Makes a speaker embedding: two summaries of a sound, projected so that voices differ and words and rooms do not."""

import logging
from collections.abc import Callable
from functools import cache

import numpy as np

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.embeddings import network
from voice_host.ears.embeddings.early_layers import EarlyLayers
from voice_host.models.cache import ensure_model, is_cached
from voice_host.resources import MODELS
from voice_host.voices import Print

_log = logging.getLogger(__name__)

ENCODER = "whisper-base"
WEIGHTS_FILE = MODELS / "voices.npz"
SHORTEST = 0.2  # seconds
PARTS = {"encoder": 0.5, "network": 0.5}  # each one's share in the similarity of two embeddings

Embedder = Callable[[Samples], tuple[Print, ...]]


def embeddings_of(sound: Samples) -> tuple[Print, ...]:
    """Gives one embedding, or none if there is too little sound or no Whisper base. It fetches nothing."""
    if len(sound) < SHORTEST * EAR_RATE or not sound.any() or not (loaded := _load()):
        return ()
    layers, weights = loaded
    voice: list[float] = []
    for (part, share), summary in zip(
        PARTS.items(), (layers.summary(sound), network.summary(weights, sound)), strict=True
    ):
        projected = (summary - weights[f"{part}_centre"]) @ weights[f"{part}_projection"]
        voice += (projected * share**0.5 / np.linalg.norm(projected)).tolist()
    return (tuple(voice),)


@cache
def _load() -> tuple[EarlyLayers, dict[str, network.Floats]] | None:
    if not is_cached(ENCODER):
        _log.warning("Voices cannot be told apart without %s", ENCODER)
        return None
    with np.load(WEIGHTS_FILE) as weights:
        return EarlyLayers(ensure_model(ENCODER)), {name: weights[name].astype(np.float32) for name in weights}
