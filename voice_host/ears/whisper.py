"""Whisper on CTranslate2. A window is encoded once; every transcript and check of it reuses that pass."""

from dataclasses import dataclass
from functools import lru_cache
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
# Much below this, the decoder misses the end of the talk and repeats itself, which costs more than was saved.
PADDED_SECONDS = 10
# Short windows can send the decoder into a loop, so it gets no more tokens than a fast talker needs.
TOKENS_PER_SECOND = 6
SPARE_TOKENS = 5
MOST_HINT_TOKENS = 160
MEL_HOP = 160
ALIGNMENT_STEP_SECONDS = 0.02
LONGEST_TOKEN_SECONDS = 0.5
# Surprise on silence beyond these is put down to rarity. On silence Whisper expects to stop after any word, so
# every later token seems rarer than it is.
COMMON_PHRASE_NATS = 9.5
COMMON_FIRST_TOKEN_NATS = 2.0
COMMON_LATER_TOKEN_NATS = 5.0

Nats = NDArray[np.float64]


@dataclass(frozen=True)
class Alignment:
    """Each token's surprise (minus its log-probability) with no prompt, and the times before and after each."""

    surprise: Nats
    edges: NDArray[np.float64]


class Whisper:
    stride = 0.7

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
        self._silence = self._encode(np.zeros(0, dtype=np.float32))
        self.surprise_on_silence = lru_cache(maxsize=256)(self._surprise_on_silence)

    def hear(self, window: Samples) -> "WhisperHearing":
        return WhisperHearing(self, self._encode(window), len(window) / EAR_RATE)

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
        surprise = -np.log(np.maximum(result.text_token_probs[: len(tokens)], 1e-12))
        return Alignment(surprise, first_steps * ALIGNMENT_STEP_SECONDS)

    def _surprise_on_silence(self, tokens: tuple[int, ...]) -> Nats:
        return self.align(self._silence, 1.0, list(tokens)).surprise

    def _encode(self, window: Samples) -> ctranslate2.StorageView:
        padded = np.pad(window, (0, max(0, PADDED_SECONDS * EAR_RATE - len(window))))
        features = np.ascontiguousarray(self._log_mel(padded)[None], dtype=np.float32)
        return self._model.encode(ctranslate2.StorageView.from_array(features))


class WhisperHearing:
    def __init__(self, whisper: Whisper, encoded: ctranslate2.StorageView, seconds: float) -> None:
        self._whisper = whisper
        self._encoded = encoded
        self._seconds = seconds
        self._transcripts: dict[tuple[str, ...], str] = {}

    def transcribe(self, hints: tuple[str, ...] = ()) -> str:
        if hints not in self._transcripts:
            prompt = " ".join(f"{hint[:1].upper()}{hint[1:]}." for hint in hints)
            self._transcripts[hints] = self._whisper.decode(self._encoded, self._seconds, prompt)
        return self._transcripts[hints]

    def check(self, before: str, phrase: str, after: str) -> Check:
        first = len(self._whisper.tokens(before))
        last = first + len(self._whisper.tokens(phrase.rstrip(".,!?") or phrase))
        tokens = self._whisper.tokens(" ".join(filter(None, [before, phrase, after])))
        heard = self._whisper.align(self._encoded, self._seconds, tokens)
        expected = self._whisper.surprise_on_silence(tuple(tokens[:last]))
        # The first token is always aligned to the start of the window, however late it was said.
        began = max(heard.edges[first], heard.edges[first + 1] - LONGEST_TOKEN_SECONDS)
        return Check(doubt(heard.surprise[first:last], expected[first:]), float(began), float(heard.edges[last]))


def doubt(surprise: Nats, on_silence: Nats) -> float:
    """Weigh the surprise at a phrase's tokens against the surprise at them when there is nothing to hear.

    A rare phrase is surprising even when it is said, so its rarity is forgiven. The phrase must pass as a whole and
    token by token: one clear half of a term earns much, and must not carry a half that nobody said.
    """
    whole = surprise.sum() - max(0.0, on_silence.sum() - COMMON_PHRASE_NATS)
    common = np.where(np.arange(len(surprise)) == 0, COMMON_FIRST_TOKEN_NATS, COMMON_LATER_TOKEN_NATS)
    each = surprise - np.maximum(0.0, on_silence - common)
    return float(max(0.0, whole, each.max()))
