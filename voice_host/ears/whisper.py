"""Whisper on CTranslate2. A window is encoded once; every transcript and check of it reuses that pass."""

from dataclasses import dataclass
from pathlib import Path

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.borrowed import log_mel_extractor
from voice_host.ears.recogniser import Check
from voice_host.errors import InputError

# Whisper was trained on 30 s, but the encoder's cost grows with the length and it copes with far less.
PADDED_SECONDS = 6.0
LEAST_PADDING_SECONDS = 2.0
# Short windows can send the decoder into a loop, so it gets no more tokens than a fast talker needs.
TOKENS_PER_SECOND = 6
SPARE_TOKENS = 5
MOST_HINT_TOKENS = 160
MEL_HOP = 160
ALIGNMENT_STEP_SECONDS = 0.02


@dataclass(frozen=True)
class Alignment:
    """Each token's log-probability with no prompt, and the times between tokens (one more than there are tokens)."""

    log_probs: NDArray[np.float64]
    edges: NDArray[np.float64]


class Whisper:
    stride = 0.5

    def __init__(self, folder: Path, threads: int = 1) -> None:
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
        except Exception as error:  # The tokenizers library raises nothing narrower.
            raise InputError(
                f"Cannot load a Whisper model from {folder}: {error}. "
                "Give a CTranslate2 folder that holds model.bin and tokenizer.json."
            ) from error
        self._log_mel = log_mel_extractor(self._model.n_mels)
        task = ["<|en|>", "<|transcribe|>"] if self._model.is_multilingual else []
        self._start = [self._tokenizer.token_to_id(token) for token in ["<|startoftranscript|>", *task]]
        self._previous = self._tokenizer.token_to_id("<|startofprev|>")
        self._no_timestamps = self._tokenizer.token_to_id("<|notimestamps|>")

    def hear(self, window: Samples) -> "WhisperHearing":
        seconds = len(window) / EAR_RATE
        padded = np.zeros(round(max(PADDED_SECONDS, seconds + LEAST_PADDING_SECONDS) * EAR_RATE), dtype=np.float32)
        padded[: len(window)] = window
        features = np.ascontiguousarray(self._log_mel(padded)[None], dtype=np.float32)
        return WhisperHearing(self, self._model.encode(ctranslate2.StorageView.from_array(features)), seconds)

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids) if text else []

    def decode(self, encoded: ctranslate2.StorageView, seconds: float, prompt: str) -> str:
        lead = [self._previous, *self.tokens(prompt)[-MOST_HINT_TOKENS:]] if prompt else []
        start = [*lead, *self._start, self._no_timestamps]
        budget = SPARE_TOKENS + round(seconds * TOKENS_PER_SECOND)
        # CTranslate2 writes at most half of max_length, and at most what the prompt leaves of it.
        longest = max(2 * budget, len(start) + budget)
        (result,) = self._model.generate(encoded, [start], beam_size=1, max_length=longest)
        return str(self._tokenizer.decode(result.sequences_ids[0])).strip()

    def align(self, encoded: ctranslate2.StorageView, seconds: float, tokens: list[int]) -> Alignment:
        frames = max(round(seconds * EAR_RATE / MEL_HOP), 20)
        (result,) = self._model.align(encoded, self._start, [tokens], frames)
        token_at, step_at = np.array(result.alignments).T
        first_steps = step_at[np.searchsorted(token_at, np.arange(len(tokens) + 1)).clip(max=len(step_at) - 1)]
        log_probs = np.log(np.maximum(result.text_token_probs[: len(tokens)], 1e-12))
        return Alignment(log_probs, first_steps * ALIGNMENT_STEP_SECONDS)


class WhisperHearing:
    def __init__(self, whisper: Whisper, encoded: ctranslate2.StorageView, seconds: float) -> None:
        self._whisper = whisper
        self._encoded = encoded
        self._seconds = seconds
        self._transcripts: dict[tuple[str, ...], str] = {}
        self._alignments: dict[str, Alignment] = {}

    def transcribe(self, hints: tuple[str, ...] = ()) -> str:
        if hints not in self._transcripts:
            prompt = " ".join(f"{hint[:1].upper()}{hint[1:]}." for hint in hints)
            self._transcripts[hints] = self._whisper.decode(self._encoded, self._seconds, prompt)
        return self._transcripts[hints]

    def check(self, before: str, phrase: str, after: str) -> Check:
        first = len(self._whisper.tokens(before))
        last = first + len(self._whisper.tokens(phrase.rstrip(".,!?")))
        proposed = self._align(" ".join(filter(None, [before, phrase, after])))
        free = self.transcribe()
        rival = self._align(free).log_probs.sum() if free else 0.0
        doubt = max(0.0, rival - proposed.log_probs[first:last].sum())
        return Check(float(doubt), float(proposed.edges[first]), float(proposed.edges[last]))

    def _align(self, text: str) -> Alignment:
        if text not in self._alignments:
            self._alignments[text] = self._whisper.align(self._encoded, self._seconds, self._whisper.tokens(text))
        return self._alignments[text]
