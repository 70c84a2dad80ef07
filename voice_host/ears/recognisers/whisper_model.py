"""One Whisper model on CTranslate2, run on windows of a few seconds instead of its usual thirty."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

import ctranslate2
import numpy as np
from numpy.typing import NDArray

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.recognisers.log_mel import COLUMNS_PER_SECOND, log_mel
from voice_host.ears.recognisers.tokens import read_tokenizer
from voice_host.errors import InputError

# The encoder's cost grows with the length, but a decoder that finds no silence after the talk repeats itself.
# So a window is encoded with little padding, and gets these steps of silence that were encoded once.
_PADDING_SECONDS = 0.4
_SILENT_STEPS = 150
_SILENCE_SECONDS = 10
_STEP_SECONDS = 0.02
_FEWEST_FRAMES = 20
_TOKENS_PER_SECOND = 4.5  # a fast talker's; the cap ends a loop
_SPARE_TOKENS = 4
_REPETITION_PENALTY = 1.15  # enough to prefer stopping to saying a lone word again
_MOST_PROMPT_TOKENS = 200

Encoded: TypeAlias = ctranslate2.StorageView
States = NDArray[np.float32]  # the encoder's, a row for each 20 ms
Nats = NDArray[np.float64]


@dataclass(frozen=True)
class Decoded:
    """`logits` has a row for each token, and one more for the choice to stop."""

    tokens: list[int]
    logits: list[NDArray[np.float32]]
    mean_surprise: float


@dataclass(frozen=True)
class Alignment:
    """Each token's surprise (minus its log-probability), and the times before and after each."""

    surprise: Nats
    edges: NDArray[np.float64]


class WhisperModel:
    def __init__(self, folder: Path, threads: int = 1) -> None:
        try:
            self._tokenizer = read_tokenizer(folder)
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
        except Exception as error:  # The tokenizers library raises nothing narrower.
            raise InputError(
                f"Cannot load a Whisper model from {folder}: {error}. "
                "Give a CTranslate2 folder that holds model.bin and tokenizer.json."
            ) from error
        task = ["<|en|>", "<|transcribe|>"] if self._model.is_multilingual else []
        self._start = self.tokens("".join(["<|startoftranscript|>", *task]))
        self._previous, self._no_timestamps = self.tokens("<|startofprev|><|notimestamps|>")

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def text(self, tokens: list[int]) -> str:
        return str(self._tokenizer.decode(tokens)).strip()

    def encode(self, window: Samples) -> States:
        return self._states(window, len(window) / EAR_RATE + _PADDING_SECONDS)

    def for_decoder(self, states: States) -> Encoded:
        after = min(len(states), len(self._silence) - _SILENT_STEPS)
        return Encoded.from_array(np.concatenate([states, self._silence[after:][:_SILENT_STEPS]])[None])

    @cached_property
    def nothing(self) -> Encoded:
        return Encoded.from_array(np.zeros_like(self._silence[None, :_FEWEST_FRAMES]))

    @cached_property
    def _silence(self) -> States:
        # The features are scaled by their loudest, so the silence has to follow a sound.
        hiss = np.random.default_rng(0).normal(0, 0.3, EAR_RATE // 2).astype(np.float32)
        return self._states(hiss, _SILENCE_SECONDS)

    def decode(
        self, encoded: Encoded, seconds: float, prompt: str, opening: str = "", only: tuple[str, ...] = ()
    ) -> Decoded:
        start = [*self._lead(prompt), self._no_timestamps, *self.tokens(f" {opening}" if opening else "")]
        budget = _SPARE_TOKENS + round(seconds * _TOKENS_PER_SECOND)
        # CTranslate2 writes at most half of max_length, and at most what the prompt leaves of it.
        longest = max(2 * budget, len(start) + budget)
        (result,) = self._model.generate(
            encoded,
            [start],
            beam_size=1,
            max_length=longest,
            repetition_penalty=_REPETITION_PENALTY,
            suppress_tokens=self._all_but(only) if only else [-1],  # -1 is the usual list of non-speech
            return_scores=True,
            return_logits_vocab=True,
        )
        logits = [np.array(step).ravel() for step in result.logits[0]]
        return Decoded(result.sequences_ids[0], logits, -result.scores[0])

    def align(self, encoded: Encoded, tokens: list[int], seconds: float = 0.0) -> Alignment:
        frames = max(round(seconds * COLUMNS_PER_SECOND), _FEWEST_FRAMES)
        (result,) = self._model.align(encoded, self._start, [tokens], frames)
        token_at, step_at = np.array(result.alignments).T
        first_steps = step_at[np.searchsorted(token_at, np.arange(len(tokens) + 1)).clip(max=len(step_at) - 1)]
        surprise = -np.log(np.maximum(result.text_token_probs[: len(tokens)], 1e-12))
        return Alignment(surprise, first_steps * _STEP_SECONDS)

    def _all_but(self, words: tuple[str, ...]) -> list[int]:
        texts = [".", ",", "<|endoftext|>", *(f" {word}" for word in words)]
        allowed = [token for text in texts for token in self.tokens(text)]
        return list(np.setdiff1d(np.arange(self._tokenizer.get_vocab_size()), allowed).tolist())

    def _lead(self, prompt: str) -> list[int]:
        hints = [self._previous, *self.tokens(f" {prompt}")[-_MOST_PROMPT_TOKENS:]] if prompt else []
        return [*hints, *self._start]

    def _states(self, window: Samples, seconds: float) -> States:
        padded = np.pad(window, (0, max(0, round(seconds * EAR_RATE) - len(window))))
        features = log_mel(padded, self._model.n_mels)[None]
        return np.squeeze(np.array(self._model.encode(Encoded.from_array(features))), axis=0)
