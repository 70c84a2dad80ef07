"""MiniLM, which turns a sentence into numbers that lie close together for like meanings."""

import hashlib
import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from voice_host.errors import HostError
from voice_host.models.cache import OnProgress, cache_folder, ensure_model, is_cached, load_model
from voice_host.models.manifest import find_model

ENCODER = "minilm"
_KEPT_VERSION = 1
_Result = TypeVar("_Result")

_log = logging.getLogger(__name__)


class SentenceEncoder:
    def __init__(self, folder: Path) -> None:
        import onnxruntime  # slow to import
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False
        self._session = onnxruntime.InferenceSession(str(folder / "model_quantized.onnx"), options)
        self._tokenizer = Tokenizer.from_file(folder / "tokenizer.json").compile()

    def encode(self, sentences: Sequence[str], *, keep: bool = False) -> NDArray[np.float32]:
        return self._kept(sentences) if keep else np.array([self._vector(sentence) for sentence in sentences])

    def _vector(self, sentence: str) -> NDArray[np.float32]:
        """One at a time, since in a batch a quantised model's result depends on the other sentences."""
        tokens = np.array([self._tokenizer.encode(sentence, padding=None).ids], dtype=np.int64)
        inputs = {"input_ids": tokens, "attention_mask": np.ones_like(tokens), "token_type_ids": np.zeros_like(tokens)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), dtype=np.float32)

    def _kept(self, sentences: Sequence[str]) -> NDArray[np.float32]:
        """The examples take seconds, so they are stored beside the models. The file may be deleted at any time."""
        digest = hashlib.sha256("\n".join([find_model(ENCODER).revision, *sentences]).encode()).hexdigest()[:16]
        path, vectors = cache_folder() / f".{ENCODER}.{_KEPT_VERSION}.{digest}.npy", None
        try:
            with FileLock(cache_folder() / f".{ENCODER}.examples.lock"):
                if not path.exists():
                    vectors = self.encode(sentences)
                    np.save(part := cache_folder() / f".{ENCODER}.part.npy", vectors)
                    part.replace(path)
                vectors = np.load(path)
        except (OSError, ValueError, EOFError) as error:
            _log.warning("The encoded examples cannot be kept: %s", error)
        return self.encode(sentences) if vectors is None else vectors


def encoder_if_here() -> SentenceEncoder | None:
    """Load the encoder if it has been fetched. Without it, sentences are matched by their words alone."""
    folder = cache_folder() / ENCODER
    return load_model(folder, SentenceEncoder) if folder.exists() else None


class OptionalEncoder:
    """Gives a `Language` its encoder. If that cannot be had, play goes on, and `on_loss` is told the cause and cure."""

    def __init__(self, on_loss: Callable[[str], None]) -> None:
        self.on_loss = on_loss
        self._is_lost = False

    def fetch(self, progress: OnProgress) -> bool:
        """Fetch the encoder if it is absent, and return whether it is new here."""
        return not is_cached(ENCODER) and self._attempt(lambda: ensure_model(ENCODER, progress)) is not None

    def __call__(self) -> SentenceEncoder | None:
        return None if self._is_lost else self._attempt(encoder_if_here)

    def _attempt(self, step: Callable[[], _Result]) -> _Result | None:
        try:
            return step()
        except HostError as error:
            _log.exception("There is no sentence encoder")
            self._is_lost = True
            self.on_loss(f"{error} Until then, the host understands fewer ways of saying things.")
            return None
