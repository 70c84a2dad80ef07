"""Finds the directions of a summary in which voices differ most, and one voice's scraps least (LDA)."""

from collections.abc import Sequence

import numpy as np

from voice_host.ears.embeddings.network import Floats

_FULL_WEIGHT = 24  # scraps, beyond which a voice counts no more


def fit_projection(summaries: Floats, voices: Sequence[str], size: int, caution: float) -> tuple[Floats, Floats]:
    """The centre, and the matrix. `caution` keeps it from trusting directions that hardly vary."""
    _, numbers, counts = np.unique(voices, return_inverse=True, return_counts=True)
    means = np.array([summaries[numbers == number].mean(axis=0) for number in range(len(counts))])
    centre, within = summaries.mean(axis=0), summaries - means[numbers]
    spread = within.std(axis=0) + 1e-3
    within /= spread
    weights = np.minimum(counts, _FULL_WEIGHT)
    between = (means - centre) / spread * np.sqrt(weights / weights.sum())[:, None]
    solved = np.linalg.solve(within.T @ within / len(within) + caution * np.eye(len(centre)), between.T)
    strengths, directions = (part[..., ::-1][..., :size] for part in np.linalg.eigh(between @ solved))
    # The strongest directions are damped, or all men would be alike, and all children.
    projection = solved @ directions / (strengths + 1) / spread[:, None]
    return centre.astype(np.float32), projection.astype(np.float32)
