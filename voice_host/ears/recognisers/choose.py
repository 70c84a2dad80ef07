"""Opens a recogniser by name, in the profile that suits the machine. Each is imported only when chosen."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from enum import StrEnum
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import psutil

from voice_host.audio.samples import EAR_RATE, Samples
from voice_host.ears.recognisers.base import Hearing, Recogniser
from voice_host.errors import HostError, InputError, ModelError
from voice_host.models.cache import OnProgress, ensure_model, is_cached, load_model

if TYPE_CHECKING:
    from voice_host.ears.recognisers.whisper_model import WhisperModel

_log = logging.getLogger(__name__)

RECOGNISERS = {"whisper": "whisper-base", "vosk": "vosk-en"}
SECOND_OPINION = "whisper-small-en"
SLOWEST_ACCURATE = 0.2  # seconds to encode a window; a laptop needs a quarter of that
_LEAST_MEMORY = 1.8e9
_WHISPER_STRIDE = 1.0
_LIGHT_INSTEAD = "Until then, the host listens with the light profile."


class Profile(StrEnum):
    AUTO = "auto"
    LIGHT = "light"
    ACCURATE = "accurate"


class _Loading:
    """Loads in the background, so that the host can say hello meanwhile."""

    stride = _WHISPER_STRIDE

    def __init__(self, load: Callable[[], Recogniser]) -> None:
        self._loaded = ThreadPoolExecutor(1, "loading").submit(load)

    def hear(self, window: Samples) -> Hearing:
        return self._loaded.result().hear(window)


def open_recogniser(
    name: str,
    *,
    threads: int = 1,
    model: Path | None = None,
    profile: Profile = Profile.AUTO,
    progress: OnProgress | None = None,
    warn: Callable[[str], None] = lambda _: None,
) -> Recogniser:
    """`model` is a folder of the user's own; without one, the default model is fetched on first use."""
    if name not in RECOGNISERS:
        raise InputError(f"There is no recogniser called '{name}'. Choose {' or '.join(RECOGNISERS)}.")
    if threads < 1:
        raise InputError(f"A recogniser cannot run on {threads} threads. Give 1 or more.")
    if model is not None and not model.is_dir():
        raise InputError(f"There is no model folder at {model}. Check the path, or leave it out for the default.")
    if name == "vosk" and not find_spec("vosk"):
        raise InputError("Vosk is not made for this kind of computer. Leave out --recogniser, to listen with Whisper.")
    folder = model or ensure_model(RECOGNISERS[name], progress)
    if name == "vosk":
        from voice_host.ears.recognisers.vosk import Vosk

        return load_model(folder, Vosk)
    return _open_whisper(folder, threads, None if model else profile, progress, warn)


def _open_whisper(
    folder: Path, threads: int, profile: Profile | None, progress: OnProgress | None, warn: Callable[[str], None]
) -> Recogniser:
    """A model of the user's own has no profile, and is loaded at once so that a bad one is refused."""
    from voice_host.ears.recognisers.whisper import Whisper
    from voice_host.ears.recognisers.whisper_model import WhisperModel, read_tokenizer

    @cache
    def model_in(folder: Path) -> WhisperModel:
        return load_model(folder, lambda folder: WhisperModel(folder, threads))

    @cache
    def fitting() -> Profile | None:
        return fitting_profile(window_seconds(model_in(folder), threads)) if profile is Profile.AUTO else profile

    def load() -> Recogniser:
        larger = None
        if fitting() is Profile.ACCURATE and is_cached(SECOND_OPINION):
            try:
                larger = model_in(ensure_model(SECOND_OPINION))
            except ModelError as error:
                warn(f"{error} {_LIGHT_INSTEAD}")
        _log.info("The profile is %s", Profile.ACCURATE if larger else Profile.LIGHT)
        return Whisper(model_in(folder), larger, _WHISPER_STRIDE, reads_sounds=profile is not None)

    if not is_cached(SECOND_OPINION) and fitting() is Profile.ACCURATE:
        try:
            ensure_model(SECOND_OPINION, progress)
        except HostError as error:
            if profile is Profile.ACCURATE:
                raise
            warn(f"{error} {_LIGHT_INSTEAD}")
    if profile is None:
        return load()
    # A tokenizer holds the interpreter while it loads, which would make the voice stutter.
    for name in (RECOGNISERS["whisper"], *[SECOND_OPINION] * (profile is not Profile.LIGHT)):
        if is_cached(name):
            with suppress(Exception):  # `load` meets the same error, and explains it
                read_tokenizer(ensure_model(name))
    return _Loading(load)


def fitting_profile(seconds_per_window: float) -> Profile:
    strong = seconds_per_window <= SLOWEST_ACCURATE and psutil.virtual_memory().total >= _LEAST_MEMORY
    return Profile.ACCURATE if strong else Profile.LIGHT


def window_seconds(model: "WhisperModel", threads: int = 1) -> float:
    """In processor time, so that a machine which is busy for a moment is not taken for a slow one."""
    timings = []
    for _ in range(3):
        started = time.process_time()
        model.encode(np.zeros(2 * EAR_RATE, dtype=np.float32))
        timings.append((time.process_time() - started) / threads)
    return min(timings)
