"""The start of Whisper base's encoder, in numpy. Its early layers keep the voice, which the later ones discard."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice_host.audio.samples import Samples
from voice_host.ears.embeddings.network import Floats
from voice_host.ears.recognisers.log_mel import log_mel
from voice_host.models.converted_weights import read_weights

_BANDS, _HEADS = 80, 8
_LEVEL = 0.05
_STEP = 320  # samples


class EarlyLayers:
    def __init__(self, folder: Path) -> None:
        parts = ("encoder/conv", "encoder/position", "encoder/layer_0/")  # more layers tell voices apart no better
        self._weights = read_weights(folder, lambda name: name.startswith(parts))

    def summary(self, sound: Samples) -> Floats:
        """Each unit's mean. Loud steps count most, since the soft ones are mostly the room."""
        sound = sound[: len(sound) // _STEP * _STEP]
        loudness = np.std(sound.reshape(-1, _STEP), axis=1) + 1e-9
        level = np.sqrt(np.mean(np.sort(loudness)[len(loudness) // 2 :] ** 2))
        shares = np.minimum(loudness / level, 1) ** 2
        shares /= shares.sum()
        columns = log_mel(sound * (_LEVEL / level), _BANDS).T[: 2 * len(shares)]
        return np.concatenate([shares @ states for states in self._states(columns)], dtype=np.float32)

    def _states(self, columns: Floats) -> Iterator[Floats]:
        states = self._convolve("conv2", self._convolve("conv1", columns, 1), 2)
        yield states
        states = states + self._weights["encoder/position_encodings/encodings"][: len(states)]
        states = states + self._attend("layer_0/self_attention", states)
        hidden = _gelu(self._linear("layer_0/ffn/linear_0", self._norm("layer_0/ffn", states)))
        yield _standardised(states + self._linear("layer_0/ffn/linear_1", hidden))

    def _convolve(self, name: str, rows: Floats, stride: int) -> Floats:
        threes = sliding_window_view(np.pad(rows, ((1, 1), (0, 0))), 3, axis=0)[::stride]
        return _gelu(self._linear(name, threes.reshape(len(threes), -1)))

    def _attend(self, name: str, states: Floats) -> Floats:
        fused = self._linear(f"{name}/linear_0", self._norm(name, states))
        queries, keys, values = fused.reshape(len(states), 3, _HEADS, -1).transpose(1, 2, 0, 3)
        scores = queries @ keys.transpose(0, 2, 1) * keys.shape[-1] ** -0.5
        # The floor keeps out numbers so small that the processor slows down on them.
        attention = np.exp(np.maximum(scores - scores.max(axis=-1, keepdims=True), -30))
        mixed = attention @ values / attention.sum(axis=-1, keepdims=True)
        return self._linear(f"{name}/linear_1", mixed.transpose(1, 0, 2).reshape(states.shape))

    def _linear(self, name: str, rows: Floats) -> Floats:
        weight = self._weights[f"encoder/{name}/weight"]
        return rows @ weight.reshape(len(weight), -1).T + self._weights[f"encoder/{name}/bias"]

    def _norm(self, name: str, states: Floats) -> Floats:
        gain, shift = (self._weights[f"encoder/{name}/layer_norm/{part}"] for part in ("gamma", "beta"))
        return _standardised(states) * gain + shift


def _standardised(states: Floats) -> Floats:
    centred = states - states.mean(axis=1, keepdims=True)
    return np.asarray(centred / np.sqrt(np.mean(centred**2, axis=1, keepdims=True) + 1e-5))


def _gelu(values: Floats) -> Floats:
    return np.asarray(0.5 * values * (1 + np.tanh(values * (0.7978846 + 0.0356774 * values * values))))
