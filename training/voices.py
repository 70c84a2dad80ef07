"""`python -m training.voices CORPUS WIDE` writes models/voices.npz."""

from pathlib import Path

import numpy as np
import torch
import typer

from rigs.speech.voice_split import VoiceSplit
from training.voice_batches import Batches
from training.voice_network import fit_network
from training.voice_projection import fit_projection
from training.voice_scenes import SPEEDS, scraps
from voice_host.ears.embeddings import network
from voice_host.ears.embeddings.early_layers import EarlyLayers
from voice_host.ears.embeddings.embedder import ENCODER, PARTS, WEIGHTS_FILE
from voice_host.models.cache import ensure_model
from voice_host.voices import SIZE

_SEED, _STEPS, _CAUTION = 1, 4000, 1.0


def main(corpus: Path, wide: Path) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    split, layers = VoiceSplit(corpus, wide), EarlyLayers(ensure_model(ENCODER))
    weights = fit_network(Batches(split, _SEED), _STEPS, _SEED)
    voices, _, sounds = zip(*(scrap for speed in SPEEDS for scrap in scraps(split, speed, _SEED)), strict=True)
    summaries = [layers.summary(sound) for sound in sounds], [network.summary(weights, sound) for sound in sounds]
    for part, rows in zip(PARTS, summaries, strict=True):
        fitted = fit_projection(np.array(rows), voices, SIZE // len(PARTS), _CAUTION)
        weights[f"{part}_centre"], weights[f"{part}_projection"] = fitted
    np.savez_compressed(
        WEIGHTS_FILE, allow_pickle=False, **{name: one.astype(np.float16) for name, one in weights.items()}
    )


if __name__ == "__main__":
    typer.run(main)
