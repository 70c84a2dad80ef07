"""Moonshine base on onnxruntime: its encoder as published, and its decoder through graphs of our own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.recognisers.tokens import read_tokenizer
from voice_host.resources import MODELS

# training/moonshine_graphs.py writes them.
MEMORY_GRAPH, STEP_GRAPH = MODELS / "moonshine-memory.onnx", MODELS / "moonshine-step.onnx"
LAYERS, HEADS, HEAD_WIDTH, ROTATED = 8, 8, 52, 32
START, END = 1, 2
STEP_SECONDS = 0.024
_SHORTEST = EAR_RATE // 5
_LEVEL = 0.5
_HIDDEN = -1e4

Floats = NDArray[np.float32]
Memory = dict[str, Floats]  # what the decoder attends to of one sound


@dataclass(frozen=True)
class Past:
    """The keys and values of the tokens so far."""

    arrays: Sequence[Floats] = (np.zeros((HEADS, 0, HEAD_WIDTH), np.float32),) * 2 * LAYERS

    def __len__(self) -> int:
        return int(self.arrays[0].shape[1])


@dataclass(frozen=True)
class Branch:
    """Tokens that go on from the first `after` tokens of a past."""

    after: int
    tokens: tuple[int, ...]


class Moonshine:
    def __init__(self, folder: Path, threads: int = 1) -> None:
        import onnxruntime  # slow to import

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_cpu_mem_arena, options.enable_mem_pattern = threads, False, False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._encoder = onnxruntime.InferenceSession(folder / "encoder_model_quantized.onnx", options)
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(folder))
        self._memory, self._step = (
            onnxruntime.InferenceSession(graph.read_bytes(), options) for graph in (MEMORY_GRAPH, STEP_GRAPH)
        )
        self._heard_names = [output.name for output in self._memory.get_outputs()]
        self._past_names = [f"past_{output.name}" for output in self._step.get_outputs()[1:]]
        self._tokenizer = read_tokenizer(folder)

    def tokens(self, text: str) -> tuple[int, ...]:
        """Of a text that begins a word."""
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(tokens))).strip()

    @cached_property
    def goes_on_a_word(self) -> NDArray[np.bool_]:
        """For each token, whether it makes the word before it another word. A plural is the same word."""
        pieces = (self._tokenizer.id_to_token(token) or "" for token in range(self._tokenizer.get_vocab_size()))
        return np.array([piece.isalpha() and piece not in ("s", "es") for piece in pieces])

    @cached_property
    def nothing(self) -> Memory:
        return self.memory_of(np.zeros((1, HEADS * HEAD_WIDTH), np.float32))

    def encode(self, window: Samples) -> Floats:
        """Gives a row for each step. Silence after the talk only makes the decoder write nothing."""
        padded = np.pad(
            window * (_LEVEL / (np.abs(window).max(initial=0) + 1e-4)), (0, max(_SHORTEST - len(window), 0))
        )
        states: Floats = self._encoder.run(None, {"input_values": padded[None]})[0][0]
        return states

    def memory_of(self, states: Floats) -> Memory:
        return dict(zip(self._heard_names, self._memory.run(None, {"states": states}), strict=True))

    def follow(self, memory: Memory, past: Past, branches: Sequence[Branch]) -> tuple[Floats, Past]:
        """Gives the log-probabilities after each token of each branch, all in one pass."""
        tokens = [token for branch in branches for token in branch.tokens]
        places = [branch.after + at for branch in branches for at in range(len(branch.tokens))]
        mask, first = np.full((len(tokens), len(past) + len(tokens)), _HIDDEN, np.float32), 0
        for branch in branches:
            for row in range(first, first + len(branch.tokens)):
                mask[row, : branch.after] = mask[row, len(past) + first : len(past) + row + 1] = 0
            first += len(branch.tokens)
        angles = np.zeros((len(tokens), HEAD_WIDTH), np.float32)
        angles[:, :ROTATED] = np.outer(places, 1e4 ** -(np.arange(ROTATED) // 2 * 2 / ROTATED))
        given = {"tokens": np.array(tokens), "cosines": np.cos(angles), "sines": np.sin(angles), "mask": mask}
        log_probs, *arrays = self._step.run(
            None, given | memory | dict(zip(self._past_names, past.arrays, strict=True))
        )
        return log_probs, Past(arrays)
